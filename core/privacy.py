"""Redaction of credentials and e-mail addresses from text that a user may share."""

from __future__ import annotations

import re

EMAIL_ADDRESS = re.compile(r"\w[\w.%+'-]{0,63}@[\w-]+(?:\.[\w-]+)+")

_SECRETS = re.compile(
    r"""
      (?<=://)[^/\s]*@                          # the user and password of a URL
    | (?:(?<=\bOCI:)|(?<=\bODBC:))\S+@          # the same in GDAL's connection strings
    | \?[\w.%-]+=[^\s'"”|]*                     # a query, which may hold a token
    | \b(?:password|passwd|pwd|user|username|uid|authcfg|api_?key|token)=
      (?:'(?:\\.|[^'\\])*'|"[^"]*"|\{[^}]*\}|[^\s;”|]*)
    """,
    re.IGNORECASE | re.VERBOSE,
)


def redact_credentials(text: str) -> str:
    """Return `text` without user names, passwords, tokens and query strings."""
    return _SECRETS.sub("", text)
