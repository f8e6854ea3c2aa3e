"""What a grammar stores: roots, the exponents of tags, and guesses for roots never heard."""

from underform.phonology.rules import Environment, Evidence, Part, Piece, Side, Sound

#: In an affix's form: the whole of the root again.
ROOT_COPY = "⟨root⟩"
_ANYWHERE = Environment()


class Root(Part, frozen=True):
    underlying: str
    #: Its inflection class, and whatever else rules ask for.
    marks: tuple[str, ...] = ()
    #: The names of the rules that pass its words by.
    resists: tuple[str, ...] = ()
    #: Whether it was heard only in a neutralised form, so that its form is the likeliest guess.
    guessed: bool = False

    def is_simply(self, lexeme: str) -> bool:
        """Whether the entry says nothing but that the lexeme is its own underlying form."""
        return self.underlying == lexeme and not (self.marks or self.resists or self.guessed)


class Exponent(Part, frozen=True):
    """An underlying form of an affix, and where it is chosen."""

    form: str
    #: None for a form that serves on either side of the root.
    side: Side | None = None
    environment: Environment = Environment()
    evidence: Evidence | None = None

    @property
    def is_conditional(self) -> bool:
        return self.environment != _ANYWHERE


class Affix(Part, frozen=True):
    #: The first to fit is chosen, so the last is the elsewhere case.
    exponents: tuple[Exponent, ...]
    #: The surface forms heard, each with its number of word types.
    allomorphs: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)
    #: In how many word types the grammar does not give the form that was heard.
    exceptions: int = 0

    @property
    def underlying(self) -> str:
        return self.exponents[-1].form

    @property
    def forms(self) -> list[str]:
        return list(dict.fromkeys([self.underlying, *(e.form for e in self.exponents)]))

    @property
    def words(self) -> int:
        return sum(self.allomorphs.values())

    def on(self, side: Side) -> list[Exponent]:
        """The exponents that can be chosen on one side of the root."""
        options = [exponent for exponent in self.exponents if exponent.side in (side, None)]
        last = next((n for n, e in enumerate(options) if not e.is_conditional), len(options))
        return options[: last + 1]


class Outcome(Part, frozen=True):
    """What the dictionary form turned out to hide, and in how many of the roots heard."""

    output: tuple[Piece, ...]
    roots: int
    marks: tuple[str, ...] = ()


class Guess(Part, frozen=True):
    """For a new root with the target in this environment: 12 in 42 final p's were /b/."""

    target: tuple[Sound, ...]
    environment: Environment
    outcomes: tuple[Outcome, ...]


class Compounding(Part, frozen=True):
    """A new root that ends in an irregular one is irregular in the same way."""

    #: The fewest segments that the head may have, and the fewest letters before it.
    head: int
    modifier: int
    #: The marks that are not passed on.
    but: tuple[str, ...] = ()
