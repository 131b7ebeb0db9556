"""Limits the fragmentation of a busy process's memory."""

import ctypes
import platform

USES_GLIBC = platform.libc_ver()[0] == "glibc"
_M_MMAP_THRESHOLD = -3  # This is the option's number in glibc's malloc.h.
_LARGE_BYTES = 32 * 1024


def keep_large_blocks_apart() -> None:
    """Have the C library of most Linux systems give large blocks back as soon as they are freed.

    Each picture needs several for a moment. In the common heap they would leave gaps that small
    cached objects then split, and a busy bot would grow by over a megabyte a minute.
    """
    if USES_GLIBC:
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
