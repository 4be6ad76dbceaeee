"""Switching a guidebook's rules off and editing them, with the labels following. The widget only calls this."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from numbers import Integral
from typing import Any, NamedTuple

from imitgen.errors import InputError
from imitgen.guidebook import Guidebook, Rule
from imitgen.guidebook.display import displayed
from imitgen.guidebook.lines import read_rule, write_rule
from imitgen.pipeline.inspecting import VIEWS, Comparison, Inspection


class Slot(NamedTuple):
    rule: Rule
    on: bool = True

    @property
    def text(self) -> str:
        """The rule's condition as a guidebook's file has it."""
        return write_rule(self.rule).partition(": ")[2].removesuffix(".")


class Workbench:
    """A rule is known by its place in `slots`, which never changes. An edit that is refused changes nothing.

    Each change gives the comparison with the guidebook that it began with, and calls the `watchers`.
    """

    def __init__(self, inspection: Inspection) -> None:
        self._first, self.watchers = inspection, list[Callable[[], None]]()
        self.reset()

    @property
    def guidebook(self) -> Guidebook:
        return self.comparison.new.guidebook

    def reset(self) -> Comparison:
        return self._settle([Slot(rule) for rule in self._first.guidebook.rules])

    def switch(self, rule: int, on: bool) -> Comparison:
        if on not in (True, False):
            raise InputError(f"on is {on!r}: give True or False.")
        return self._put(rule, self._slot(rule)._replace(on=bool(on)))

    def edit(self, rule: int, text: str | None = None, *, points: int | None = None) -> Comparison:
        """`text` is one cue, or two joined by ", and" or ", unless"."""
        old, on = self._slot(rule)
        new = old if text is None else _worded(old.label, text, old.points)
        return self._put(rule, Slot(new if points is None else replace(new, points=points), on))

    def add(self, label: str, text: str, points: int = 4) -> Comparison:
        return self._settle([*self.slots, Slot(_worded(label, text, points))])

    def _slot(self, rule: int) -> Slot:
        if not isinstance(rule, Integral) or not 0 <= rule < len(self.slots):
            raise InputError(f"rule is {rule!r}: give the place of one of the {len(self.slots)} rules, from 0.")
        return self.slots[rule]

    def _put(self, rule: int, slot: Slot) -> Comparison:
        return self._settle([*self.slots[:rule], slot, *self.slots[rule + 1 :]])

    def _settle(self, slots: Sequence[Slot]) -> Comparison:
        after = self._first.under(replace(self._first.guidebook, rules=tuple(rule for rule, on in slots if on)))
        _ = after.tally
        self.slots: tuple[Slot, ...] = tuple(slots)
        self.comparison = Comparison(self._first, after)
        for watcher in self.watchers:
            watcher()
        return self.comparison

    def widget(self) -> Any:
        return self._widget

    @cached_property
    def _widget(self) -> Any:
        try:
            from imitgen.pipeline.widget import Widget
        except ModuleNotFoundError as error:
            if error.name != "ipywidgets":
                raise
            raise InputError(
                "The widget needs ipywidgets, which comes with imitgen's extra `notebook`: pip install ipywidgets. "
                "Without it, call switch(), edit() and add()."
            ) from None
        return Widget(self).box

    def __repr__(self) -> str:
        return repr(self.comparison)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        """A viewer that runs no widgets shows the rules as they stand."""
        try:
            live, notice = self.widget()._repr_mimebundle_(), ""
        except InputError as error:
            live, notice = {}, str(error)
        return live | {"text/plain": notice or repr(self), "text/html": displayed(VIEWS, "workbench", self, notice)}


def _worded(label: str, text: str, points: int) -> Rule:
    if not isinstance(text, str):
        raise InputError(f"A rule's wording must be text, not {text!r}.")
    return replace(read_rule(f"1: {' '.join(text.split())}", label), points=points)
