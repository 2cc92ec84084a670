"""Real file system failures, injected for the duration of a `with` block."""

import ctypes
import os
import resource
import signal
from contextlib import contextmanager

_CAPABILITY_VERSION = 0x20080522
_OVERRIDE_PERMISSIONS = 1 << 1  # CAP_DAC_OVERRIDE


def snapshot_directory(directory):
    """Return every file with its bytes, and every subdirectory, hidden or not."""
    return {path: path.is_file() and path.read_bytes() for path in directory.rglob("*")}


@contextmanager
def limit_file_size(size):
    """Make writes past `size` bytes fail as they do on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@contextmanager
def make_read_only(directory):
    directory.chmod(0o555)
    try:
        with _enforce_permissions():
            yield
    finally:
        directory.chmod(0o755)


@contextmanager
def _enforce_permissions():
    """Root writes anywhere, unless its thread drops the Linux capability CAP_DAC_OVERRIDE."""
    if os.geteuid() != 0:
        yield
        return
    libc = ctypes.CDLL(None)
    header, sets = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, sets) == 0
    effective = sets[0]
    sets[0] = effective & ~_OVERRIDE_PERMISSIONS
    assert libc.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        libc.capset(header, sets)
