"""Signing in to TalkBank. The credentials go from the environment into one request, only."""

import os
from urllib.parse import urlsplit

import requests
from requests.cookies import RequestsCookieJar

from underform.corpus.sources import Source
from underform.errors import UserError

SIGN_IN = "https://sla2.talkbank.org/logInUser"
VARIABLES = {"email": "TALKBANK_EMAIL", "pswd": "TALKBANK_PASSWORD"}
REMEDY = (
    "TalkBank needs a free account from talkbank.org. Put its email and password in the "
    "environment variables TALKBANK_EMAIL and TALKBANK_PASSWORD, or sign in with a browser, "
    "save the zip, and give its path under corpus.files."
)


def needs_account(source: Source) -> bool:
    return source.sign_in is not None or is_talkbank(source.url)


def sign_in(source: Source) -> RequestsCookieJar:
    address = source.sign_in or SIGN_IN
    # A config may come from anyone, so it cannot send the password to another site.
    if not is_talkbank(address) and _host(address) != "127.0.0.1":
        raise UserError("`sign_in` must be an https address at talkbank.org.", address)
    account = {field: os.environ.get(variable) for field, variable in VARIABLES.items()}
    if not all(account.values()):
        raise UserError(REMEDY, source.url)
    reply = requests.post(address, json=account, timeout=60, allow_redirects=False)
    if not reply.ok or not reply.cookies:
        raise UserError(f"the sign-in was refused. {REMEDY}", address)
    return reply.cookies


def is_talkbank(url: str) -> bool:
    return url.startswith("https://") and f".{_host(url)}".endswith(".talkbank.org")


def _host(url: str) -> str | None:
    """The host that requests will call, which is not urlsplit's where `url` has a backslash."""
    return urlsplit(requests.Request(url=url).prepare().url or "").hostname
