"""Keeps a launched process, and every Python process it starts, on the loopback interface.

Python imports this by itself at start-up, because its folder is on PYTHONPATH.
"""

import ipaddress
import socket
import sys

LOOK_UPS = {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"}
SENDS = {"socket.connect", "socket.sendto", "socket.sendmsg"}
WATCHED = frozenset({*LOOK_UPS, *SENDS, "socket.getnameinfo"})


def check(host):
    name = host.decode() if isinstance(host, bytes) else host
    try:
        allowed = name in (None, "localhost") or ipaddress.ip_address(name).is_loopback
    except ValueError:
        allowed = False
    if not allowed:
        raise PermissionError(f"this process may reach only loopback addresses, not {name}")


def check_address(address):
    if isinstance(address, tuple):  # anything else is a Unix socket, or already connected
        check(address[0])


def audit(event, args):
    if event not in WATCHED:
        return
    if event in LOOK_UPS:
        check(args[0])
    else:
        check_address(args[1] if event in SENDS else args[0])


def check_first(method):
    def checked(self, *args):
        check_address(args[-1])
        return method(self, *args)

    return checked


sys.addaudithook(audit)
# Given a host's name, these look it up before they raise their audit event.
for _name in ("connect", "connect_ex", "sendto"):
    setattr(socket.socket, _name, check_first(getattr(socket.socket, _name)))
