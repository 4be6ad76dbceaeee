from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from imitgen import Guidebook, InputError, Rule, export
from imitgen.cli import main
from imitgen.guidebook.passages import paragraphs

BOOK = Guidebook.parse("""---
# A note on husky photos.
format: 1
---
# Is this a husky or a beagle?
Look twice. <!-- private -->

## husky (starts with 3)
Huskies are sled dogs.

- Strong (4): the dog has blue eyes, unless it is a puppy.

Pale grey counts too.

- Weak (1): the dog has pointed ears.

## beagle
- Moderate (2): the dog has long ears, and the dog has a tan head.

## Do not rely on
- there is snow. It holds for 97% of the examples labelled husky.

## Notes
Ask if unsure.
""")
MARKUP = ["<script>", "</guidebook>", "![a](b.png)", "[a](b)", "{{ 7 * 7 }}", "<img src=x>", "</table>", '"', "&lt;"]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("form", ["prompt", "instructions"])
def test_a_labeler_gets_everything_but_the_names_and_the_figures(form):
    hidden, named = export(BOOK, form), export(BOOK, form, names=True)
    assert hidden.key == {"A": "husky", "B": "beagle"} and "beagle" in named.text
    assert not any(word in hidden.text.lower() for word in ("husk", "beagle"))
    order = ["Look twice", "sled dogs", "blue eyes", "a puppy", "Pale grey", "pointed", "tan head", "snow", "if unsure"]
    for text in (hidden.text, named.text):
        assert sorted(order, key=text.index) == order
        assert not any(word in text for word in ("97%", "private", "A note on"))


def test_the_sheet_has_the_points():
    text = " ".join(Page(export(BOOK, "instructions").text).text.split())
    assert all(each in text for each in ("Starts with3", "unless it is a puppy4", "and the dog has a tan head2"))


@pytest.mark.parametrize("path", sorted(Path(__file__).parents[2].glob("hypotheses/*/*prose.md")), ids=lambda p: p.stem)
def test_free_text_has_no_points(path):
    book = Guidebook.load(path)
    for form in ("prompt", "instructions"):
        text = Page(export(path, form, names=True).text).text
        assert "most points" not in text and all(each.text in " ".join(text.split()) for each in paragraphs(book))


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(MARKUP), min_size=1, max_size=4).map(" ".join), st.booleans())
def test_users_text_stays_text(text, names):
    def book(words):
        return Guidebook(
            f"Q {words}", ("one", f"two {words}"), (Rule("one", 1, f"cue {words}"),), preamble=f"P {words}"
        )

    page, plain = (Page(export(book(each), "instructions", names=names).text) for each in (text, "words"))
    assert page.tags == plain.tags and f"cue {text}" in page.text
    assert export(book(text), names=names).text.count("</guidebook>") == 1


def test_the_command_keeps_the_key_apart_and_the_guidebook_safe(tmp_path, capsys):
    BOOK.save(path := tmp_path / "book.txt")
    assert main(["export", str(path)]) == 0
    printed = capsys.readouterr()
    assert printed.out == export(BOOK).text and "A = husky" in printed.err
    assert main(["export", str(path), "--out", str(tmp_path / "page.html")]) == 0
    assert (tmp_path / "page.html").read_text() == export(BOOK, "instructions").text
    for words in (["--out", str(path)], ["--out", str(tmp_path / "guidebook.md")], ["--form", "poem"]):
        assert main(["export", str(path), *words]) == 2
    assert Guidebook.load(path) == BOOK
    with pytest.raises(InputError, match="nothing to follow"):
        export(replace(BOOK, rules=(), prose=(), preamble=""))
