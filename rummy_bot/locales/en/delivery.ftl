## When Discord won't take a message as it is

uploads-limited = Discord has limited uploads on this server, so text stands in for pictures and files.
