"""Nothing is lost between a guidebook and its Markdown."""

import pickle
import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from imitgen.errors import InputError
from imitgen.guidebook import Guidebook, Rule, Shortcut, diff

PIECES = [
    *'"\\.,:#*_`<>&$@|-+=()[]~ \n\r\t\u201c\u201d\u2022\x85\ufeff1a',
    *[", and ", " unless ", "unless", "and", ". ", "1. ", "Strong (4):", "Weak", "(starts with 2)", "starts with 2"],
    *["Do not rely on", "Notes", "&#10;", "&amp;", "<b>", "<!--", "-->", "---", "```", "<=50K", "[a](b)", "word"],
]
strings = (st.lists(st.sampled_from(PIECES), max_size=7).map("".join) | st.text(max_size=8)).filter(str.strip)
quickly = settings(max_examples=200, deadline=None, derandomize=True)

NOTED = """\
<!-- Checked in spring. -->

# Which bird is this?
Look closely.

- A list in the preamble.

## Background
Shore birds only.

## crow
Crows vary.

- Strong (4): the coat is black.

Wet feathers look darker.
### The head

- Weak (1): the beak is thick.

> Young birds differ.

## gull
- Weak (1): the feet are webbed.

## Notes on gulls
```
## not a heading
```

## Do not rely on
These fit by chance.

- There is sand.

## Sources
1. A field guide.
"""


@st.composite
def guidebooks(draw):
    labels = draw(st.lists(strings, min_size=2, max_size=3, unique_by=str.casefold))
    label, points = st.sampled_from(labels), st.integers(1, 20)
    rule = st.builds(Rule, label, points, strings)
    rule |= st.builds(Rule, label, points, strings, st.sampled_from(["and", "unless"]), strings)
    return Guidebook(
        question=draw(strings),
        labels=labels,
        rules=draw(st.lists(rule, max_size=4)),
        starts=draw(st.dictionaries(label, st.integers(-9, 9))),
        scale=draw(st.floats(1e-9, 1e9)),
        inputs=draw(st.dictionaries(strings, st.just("text"), max_size=2)),
        readers=draw(st.dictionaries(strings, strings, max_size=1)),
        calibration=draw(st.dictionaries(strings, st.floats(allow_nan=False, allow_infinity=False), max_size=2)),
        shortcuts=draw(st.lists(st.builds(Shortcut, strings, st.just("") | strings), max_size=2)),
    )


@quickly
@given(guidebooks())
def test_any_guidebook_survives(book):
    assert Guidebook.parse(book.to_markdown()) == book


@quickly
@given(st.lists(st.tuples(st.integers(0, len(NOTED)), st.integers(0, 9), st.sampled_from(PIECES)), max_size=4))
def test_a_damaged_file_gets_a_line_number_or_is_kept(edits):
    text = NOTED
    for position, cut, piece in edits:
        text = text[:position] + piece + text[position + cut :]
    try:
        book = Guidebook.parse(text)
    except InputError as error:
        assert re.match(r"guidebook, line \d+: ", str(error))
        return
    written = book.to_markdown()
    assert Guidebook.parse(written) == book
    for word in ("spring", "closely", "vary", "darker", "Young", "heading", "chance", "field", "black", "webbed"):
        assert (word in text) <= (word in written)


def test_prose_stays_where_it_was():
    assert str(Guidebook.parse(NOTED)) == NOTED


def test_prose_follows_a_reweighed_rule():
    book = Guidebook.parse(NOTED)
    rules = (Rule("crow", 2, "it caws"), replace(book.rules[0], points=8), *book.rules[1:])
    assert "- Decisive (8): the coat is black.\n\nWet feathers" in str(replace(book, rules=rules))


@pytest.mark.parametrize("labels", [("crow", "gull"), ("rook", "tern")])
def test_prose_outlives_its_rules_and_labels(labels):
    book = Guidebook.parse(NOTED)
    again = Guidebook.parse(replace(book, rules=(), shortcuts=(), labels=labels).to_markdown())
    assert again.labels == labels
    assert all(passage.text in str(again) for passage in book.prose)


@pytest.mark.parametrize(
    ("cue", "written"),
    [
        ('the text mentions "refund"', 'the text mentions "refund".'),
        ('odor is "a, and b"', 'odor is "a, and b".'),
        ("hours_per_week <= 40", "hours_per_week <= 40."),
        ("it names Acme Inc.", r"it names Acme Inc\."),
        ("<img src=x> ![a](b) *c*", r"\<img src=x> !\[a](b) \*c\*."),
        ("one\n## two", "one&#10;## two."),
    ],
)
def test_cues_stay_readable_and_stay_text(cue, written):
    book = Guidebook("Q", ("<=50K", ">50K"), (Rule("<=50K", 1, cue),))
    assert f"## <=50K\n- Weak (1): {written}\n" in str(book)


def test_numpy_values_are_taken_as_plain_ones():
    labels = tuple(np.array(["a", "b"]))
    rules = (Rule(labels[0], np.int8(4), np.str_("x")),)
    book = Guidebook("Q", labels, rules, {"b": np.float32(2)}, np.float32(0.25), calibration={"x": np.float32(0.1)})
    assert {Guidebook.parse(book.to_markdown()), pickle.loads(pickle.dumps(book))} == {book}


@pytest.mark.parametrize(
    "build",
    [
        lambda: Rule("a", 0, "x"),
        lambda: Rule("a", 1.5, "x"),
        lambda: Rule("a", 1, " "),
        lambda: Rule("a", 1, "x", "and"),
        lambda: Rule("a", 1, "x", "or", "y"),
        lambda: Guidebook("Q", ("a",)),
        lambda: Guidebook("Q", ("a", "A")),
        lambda: Guidebook("Q", ("a", "b"), (Rule("c", 1, "x"),)),
        lambda: Guidebook("Q", ("a", "b"), starts={"c": 1}),
    ],
)
def test_what_could_not_be_written_cannot_be_built(build):
    with pytest.raises(InputError):
        build()


def test_diff_names_every_change():
    edited = NOTED.replace("Strong (4)", "Decisive").replace("is thick", "is long").replace("vary", "differ")
    edited = edited.replace("## gull", "## gull (starts with 1)").replace("sand", "surf")
    old, new = Guidebook.parse(NOTED), replace(Guidebook.parse(edited), scale=1, calibration={"x": 0.2})
    assert str(diff(old, new)).splitlines() == [
        "~ scale: 0.5 -> 1.0",
        "~ calibration of 'x': (not set) -> 0.2",
        "~ gull starts with 0 -> 1",
        "- the beak is thick (crow +1)",
        "+ the beak is long (crow +1)",
        "~ the coat is black (crow +4 -> +8)",
        "- do not rely on: There is sand.",
        "+ do not rely on: There is surf.",
        "- prose: [crow] Crows vary.",
        "+ prose: [crow] Crows differ.",
    ]
    assert not diff(old, replace(old, rules=old.rules[::-1]))
    assert diff(old, replace(old, rules=(*old.rules, old.rules[0]))).added == old.rules[:1]
