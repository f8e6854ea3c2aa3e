"""The model file: a grammar as JSON, with a format version.

Version 1 is converted when read. Version 3 only adds to version 2, so both are read alike.
"""

from itertools import chain
from pathlib import Path

import msgspec

from underform.errors import UserError
from underform.grammar.consistency import inconsistencies
from underform.grammar.grammar import Grammar
from underform.grammar.inflection.faults import faults
from underform.grammar.inflection.parts import Inflection
from underform.grammar.letter_rules import faults_of_rules
from underform.versions import Header, check_header

FORMAT, VERSION = "underform-model", 3


def write_json(grammar: Grammar) -> str:
    fields = {"format": FORMAT, "version": VERSION} | msgspec.to_builtins(grammar)
    return msgspec.json.format(msgspec.json.encode(fields), indent=1).decode() + "\n"


def read_json(text: str, path: Path) -> Grammar:
    try:
        check_header(
            text, Header(FORMAT, VERSION), "model", "not a model. Make one with `learn`.", path
        )
        if msgspec.json.decode(text, type=Header).version == 1:
            from underform.grammar.version1 import convert

            grammar = convert(text)
        else:
            grammar = msgspec.json.decode(text, type=Grammar)
    except (msgspec.DecodeError, RecursionError) as error:
        raise _damaged(str(error), path) from None
    inflection = grammar.inflection or Inflection()
    found = chain(inconsistencies(grammar), faults(inflection), faults_of_rules(inflection))
    if fault := next(found, None):
        raise _damaged(fault, path)
    return grammar


def _damaged(fault: str, path: Path) -> UserError:
    return UserError(f"this is not a model, or a damaged one ({fault}). Learn it again.", path)
