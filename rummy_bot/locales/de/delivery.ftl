## When Discord won't take a message as it is

uploads-limited = Discord hat Uploads auf diesem Server eingeschränkt, darum steht hier Text statt Bildern und Dateien.
