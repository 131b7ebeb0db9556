## Die Wörter einer getippten Uhrzeit und Zeitzone, die Babel nicht kennt.

typed-time-fillers = um, ab, gegen, Uhr, h, Zeit, Ortszeit, er Zeit
typed-am = früh, am Morgen, am Vormittag
typed-pm = am Abend, am Nachmittag
# Babel kennt Länder, die Namen der Zeitzonen und die Städte, nach denen sie heißen. Diese Namen
# gehen vor. Wer MEZ schreibt, meint auch im Sommer die Berliner Uhren.
typed-zones =
    Europe/Berlin: MEZ, MESZ, deutsche Zeit, München, Köln, Düsseldorf, Leipzig, Dortmund, Essen, Bremen, Dresden, Hannover, Nürnberg, Bonn, Münster, Karlsruhe, Mannheim, Freiburg, Kiel, Bayern
    Europe/Vienna: Graz, Linz, Salzburg, Innsbruck
    Europe/Zurich: Bern, Basel, Genf, Luzern
    Europe/Rome: Mailand, Bozen
    Europe/London: Großbritannien
    Asia/Shanghai: Peking
