## The words of a typed time and time zone, besides those that Babel knows.

typed-time-fillers = at, from, around, o'clock, h, hrs, sharp, time, zone
typed-am = am, a
typed-pm = pm, p, tonight
# Babel knows countries, the zones' own names, and the cities that zones are named after. These
# names come first. People write EST all year round, and mean New York's clocks in any season.
# A name that stands in several lines is answered with a question.
typed-zones =
    Europe/Berlin: CET, CEST, Munich, Hamburg, Cologne, Frankfurt, Stuttgart, Nuremberg, Hanover
    Europe/London: BST, British, British Summer Time, UK, Britain, Great Britain, England, Scotland, Wales, Manchester, Birmingham, Leeds, Liverpool, Bristol, Glasgow, Edinburgh, Cardiff
    Europe/Lisbon: WET, West, Porto
    Europe/Athens: EET, EEST, East
    Europe/Zurich: Geneva
    Europe/Rome: Milan, Naples, Turin
    Europe/Madrid: Barcelona, Valencia, Seville
    Europe/Paris: Lyon, Marseille
    Europe/Amsterdam: Holland, Rotterdam
    Europe/Istanbul: Turkey, Ankara
    America/New_York: ET, EST, EDT, Eastern, East, East Coast, NYC, Boston, Philadelphia, Washington, Washington DC, Atlanta, Miami, Orlando, Ottawa, Georgia, Portland
    America/Chicago: CT, CST, CDT, Central, Houston, Dallas, Austin, Minneapolis, New Orleans, Texas, Birmingham
    America/Denver: MT, MST, MDT, Mountain, Salt Lake City, Colorado
    America/Phoenix: MST, Arizona
    America/Los_Angeles: PT, PST, PDT, Pacific, West, West Coast, LA, San Francisco, San Diego, Seattle, Portland, Las Vegas, California, Washington
    America/Edmonton: Calgary
    America/Sao_Paulo: Rio de Janeiro, Brasilia
    Asia/Kolkata: Delhi, New Delhi, Mumbai, Bengaluru, Bangalore, Chennai
    Asia/Shanghai: CST, Beijing, Shenzhen
    Asia/Tbilisi: Georgia
    Asia/Tokyo: Osaka
    Africa/Johannesburg: Cape Town
    Australia/Sydney: AET, AEST, AEDT, East
    Australia/Perth: West
    Pacific/Auckland: Wellington
