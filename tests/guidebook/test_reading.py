"""Guidebooks as people write and edit them."""

import re

import pytest

from imitgen.errors import InputError
from imitgen.guidebook import Guidebook, Rule, Shortcut, reading

TEXT = """\
# Which bird is this?
Add up the points.

## crow
- Strong (4): the bird has a black and glossy coat.
- Weak (1): the beak is thick, unless it is yellow.

## gull (starts with 2)
- Decisive (8): the feet are webbed, and the back is grey.

## Do not rely on
- There is sand on the ground. It is not about the bird.
"""
BOOK = Guidebook(
    question="Which bird is this?",
    labels=("crow", "gull"),
    rules=(
        Rule("crow", 4, "the bird has a black and glossy coat"),
        Rule("crow", 1, "the beak is thick", "unless", "it is yellow"),
        Rule("gull", 8, "the feet are webbed", "and", "the back is grey"),
    ),
    starts={"gull": 2},
    shortcuts=(Shortcut("There is sand on the ground", "It is not about the bird."),),
    preamble="Add up the points.",
)
FIRST = "- Strong (4): the bird has a black and glossy coat."


def test_the_plain_form_is_read_and_written():
    assert Guidebook.parse(TEXT) == BOOK
    assert str(BOOK) == BOOK._repr_markdown_() == TEXT
    assert BOOK.to_markdown() == "---\nformat: 1\nscale: 0.5\n---\n" + TEXT


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("# Which", "\ufeff# Which"),
        ("# Which", "\n\n---\n---\n# Which"),
        *(("\n- ", f"\n{bullet}") for bullet in ["* ", "+ ", "1. ", "12) ", "      - ", "\t-\t", "\u2022 ", "-"]),
        *(
            ("- Strong (4):", head)
            for head in [
                "- **Strong (4):**",
                "- **Strong** (4):",
                "- __Strong (4)__:",
                "- STRONG(4) :",
                "- strong:",
                "- 4:",
                "- (4):",
                "- +4 points:",
                "- Strong\u00a0(4):",
                "Strong (4):",
            ]
        ),
        (FIRST, f"- **{FIRST[2:]}**"),
        ("glossy coat.", "glossy coat"),
        ("glossy coat.", "glossy\n  coat.  "),
        (" and glossy", "\nand glossy"),
        (", unless", " unless"),
        (", unless", ",\n  UNLESS"),
        ("## crow", "##crow"),
        ("## crow", "## **crow** ##"),
        ("(starts with 2)", "(Starts at +2 points)"),
        ("gull (starts with 2)", "**gull** *(starts with 2)*"),
        ("Do not rely on", "DON'T RELY ON:"),
        ("ground. It", "ground.\n  It"),
    ],
)
def test_other_ways_of_typing_mean_the_same(old, new):
    assert old in TEXT
    assert Guidebook.parse(TEXT.replace(old, new)) == BOOK


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("Strong (4)", "Strong (1)", 5, "`Strong (4)` or `Weak (1)`"),
        ("Strong (4)", "Weak (4)", 5, "disagree"),
        ("Strong (4)", "Strong (0)", 5, "at least 1"),
        ("Strong (4)", "9" * 5000, 5, "whole number"),
        *(("Strong (4):", head, 5, "strength") for head in ["Strnog (4):", "Strong (-4):", "4.5:", "Strong (4)", ""]),
        ("- Strong (4)", "Storng (4)", 5, "strength"),
        ("- Strong (4)", "> Strong (4)", 5, "strength"),
        ("- Strong (4):", "| Strong |", 5, "strength"),
        ("- Strong (4)", "### Strong (4)", 5, "looks like a rule"),
        ("- Strong (4)", "## Strong (4)", 5, "looks like a rule"),
        (FIRST, "- Strong (4):", 5, "not empty"),
        (FIRST, f"```\n{FIRST}\n```", 6, "code block"),
        (FIRST, f"<!-- {FIRST}", 5, "never closed"),
        (FIRST, f"<!-- new --> {FIRST}", 5, "new line"),
        ("coat.\n", "coat. ", 5, "line of its own"),
        ("coat.", "coat\nI am not sure.", 6, "Indent"),
        ("coat.", "coat.\n  Unless it is wet.", 6, "continue the rule"),
        ("black and glossy", "black, sleek, and glossy", 5, "list"),
        ("unless it is yellow", "unless", 6, "not empty"),
        ("it is yellow", "it is yellow, and it is long", 6, "at most two"),
        ("Add up the points.", FIRST, 2, "looks like a rule"),
        ("- There", "- Weak (1): there", 12, "no points"),
        ("starts with 2", "starts with two", 8, "whole number"),
        ("(starts with 2)", "starts with 2", 8, "whole number"),
        ("## gull", "gull", 8, "heading"),
        ("## gull", "### gull", 8, "heading"),
        ("## gull", "# gull", 8, "one `# question`"),
        ("## gull (starts with 2)", "gull\n----", 9, "heading"),
        ("## gull", "## Crow", 8, "line 4"),
        ("## gull (starts with 2)", "", 1, "two labels"),
        ("## Do not", "## rook\nRare here.\n\n## Do not", 11, "`## rook (starts with 0)`"),
        ("# Which bird is this?", "", 4, "one `# question`"),
        ("# Which", "scale: 2\n# Which", 1, "`---`"),
        ("# Which", "---\nscale: 2\n# Which", 1, "closing"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistake_gets_its_line(old, new, line, words):
    with pytest.raises(InputError, match=f"^birds.md, line {line}: .*{re.escape(words)}"):
        Guidebook.parse(TEXT.replace(old, new), "birds.md")


@pytest.mark.parametrize(
    ("settings", "line", "words"),
    [
        ("novelty: 1\nformat: 2", 3, "newer imitgen"),
        ("scael: 1", 2, "not a setting"),
        ("scale: 1\nscale: 2", 3, "twice"),
        ("scale: 0", 2, "above 0"),
        ("scale: 0,5", 2, "number"),
        ("scale: !!python/name:os.sep x", 2, "number"),
        ("inputs:\n  age: number\n  photo: film", 4, "kinds are"),
        ("inputs: [age]", 2, "name: value"),
        ("calibration:\n  a: nan", 3, "finite"),
        ("readers: &a {x: y}\ninputs: *a", 3, "aliases"),
        ("scale: " + "[" * 5000, 2, "nesting"),
        ("scale: 1\n\tformat: 1", 3, "YAML"),
        ("scale: 1\nformat: \x01", 3, "character"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistake_in_the_front_matter_gets_its_line(settings, line, words):
    with pytest.raises(InputError, match=f"line {line}: .*{words}"):
        Guidebook.parse(f"---\n{settings}\n---\n{TEXT}")


def test_front_matter_keeps_names_as_text_and_keeps_comments():
    book = Guidebook.parse(f"---\nScale: 1e-1 # cautious\ninputs:\n  no: Number\n  '#': text\n  007: text\n---\n{TEXT}")
    assert (book.scale, book.inputs) == (0.1, {"no": "number", "#": "text", "007": "text"})
    assert "\n# cautious\n" in book.to_markdown()
    assert Guidebook.parse(book.to_markdown()) == book


def test_any_number_of_points_takes_the_name_below_it():
    book = Guidebook.parse(TEXT.replace("Strong (4)", "3").replace("(8)", "(100)"))
    assert [(rule.strength, rule.points) for rule in book.rules] == [("Moderate", 3), ("Weak", 1), ("Decisive", 100)]


def test_quotes_hide_a_join_and_inch_marks_do_not():
    book = Guidebook.parse('# Q\n## a\n- 1: odor is "a, and b".\n- 1: it is 5" wide, and it is 6" tall.\n## b')
    assert [rule.cues for rule in book.rules] == [('odor is "a, and b"',), ('it is 5" wide', 'it is 6" tall')]


def test_a_commented_rule_is_switched_off_and_kept():
    book = Guidebook.parse(TEXT.replace(FIRST, f"<!--\n{FIRST}\n-->"))
    assert book.rules == BOOK.rules[1:]
    assert f"<!--\n{FIRST}\n-->" in str(book)


@pytest.mark.parametrize(
    ("body", "labels"),
    [
        ("## a\n- 1: x\n## b\nAnything else.\n## Notes\n- a list", ("a", "b")),
        ("## a\nRound.\n## b\nFlat.\n## c\nLong.", ("a", "b", "c")),
        ("## a\n- 1: x\n## b\n## c", ("a", "b", "c")),
        ("## a\n- 1: x\n## Notes (starts with 0)\n## Sources", ("a", "Notes")),
    ],
)
def test_labels_without_rules(body, labels):
    assert Guidebook.parse(f"# Q\n{body}").labels == labels


def test_ten_thousand_rules_and_the_limits(monkeypatch):
    text = "# Q\n## a\n" + "".join(f"- 1: cue {index}.\n" for index in range(10_000)) + "## b"
    assert len(Guidebook.parse(text).rules) == 10_000
    monkeypatch.setattr(reading, "MAX_RULES", 9_999)
    for large in (text, "\n" * (reading.MAX_SIZE + 1), "x" * (reading.MAX_LINE + 1)):
        with pytest.raises(InputError, match=r"limit|at most"):
            Guidebook.parse(large)


def test_files(tmp_path):
    path = tmp_path / "new" / "birds.md"
    with pytest.raises(InputError, match="Cannot read"):
        Guidebook.load(path)
    BOOK.save(path)
    with pytest.raises(InputError, match="prose"):
        Guidebook("Q", ("a", "b"), preamble="## c").save(path)
    assert Guidebook.load(path) == BOOK
    assert list(path.parent.iterdir()) == [path]
    path.write_text(TEXT, encoding="utf-16")
    with pytest.raises(InputError, match="UTF-8"):
        Guidebook.load(path)


def test_a_rule_behind_unseen_characters_is_read_or_reported():
    text = "# Q?\n\n## a\n- Weak (1): x.\n\n{}- Weak (1): y.\n\n## b (starts with 1)\n"
    assert Guidebook.parse(text.format("\u200b")).cues == ("x", "y")
    with pytest.raises(InputError, match="line 6"):
        Guidebook.parse(text.format("\x1b[31m"))
