import pytest

HEADER = """@UTF8
@Begin
@Languages:\t{language}
@Participants:\tKID {child} Target_Child, MOT Mother, FAT Father, INV Teacher Investigator
@ID:\t{language}|test|KID|{age}||||Target_Child|||
@ID:\t{language}|test|MOT|||||Mother|||
"""


@pytest.fixture(scope="session")
def transcript():
    """A CHAT file's text. A line without a speaker is the mother's."""

    def transcript(*lines, language="tur", age="2;00.", child=""):
        tiers = [line if line[0] in "*%\t" else f"*MOT:\t{line}" for line in lines]
        return "\n".join([HEADER.format(language=language, age=age, child=child), *tiers, "@End\n"])

    return transcript
