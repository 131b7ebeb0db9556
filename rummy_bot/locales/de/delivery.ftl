## When Discord won't take a request as it is

uploads-limited = Discord lehnt hier gerade Uploads ab, darum steht Text statt Bildern und Dateien.
refusal-rate-limited = Discord lässt mich warten. Versuch es in { $minutes } Min. noch einmal.
refusal-threads-rate-limited = Discord erlaubt mir hier erst in { $minutes } Min. wieder einen neuen Thread. Versuch es dann noch einmal, oder beginne dein Spiel in einem, den es schon gibt.
