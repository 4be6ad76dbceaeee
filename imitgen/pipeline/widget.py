"""A workbench's controls in a notebook."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import ipywidgets as ui

from imitgen.errors import InputError
from imitgen.guidebook.display import displayed
from imitgen.guidebook.parts import MAX_POINTS
from imitgen.pipeline.inspecting import VIEWS

if TYPE_CHECKING:
    from imitgen.pipeline.workbench import Workbench

MOST_RULES = 1000


def _points(value: int = 4) -> Any:
    return ui.BoundedIntText(value, min=1, max=MAX_POINTS, tooltip="Points", layout={"width": "4.5em", "flex": "none"})


def _wording(placeholder: str = "", at_once: bool = False) -> Any:
    """Unless `at_once`, an edit counts on Enter or on leaving the box, so that no half-typed cue is read."""
    return ui.Text(placeholder=placeholder, continuous_update=at_once, layout={"flex": "1", "width": "auto"})


class Widget:
    """`box` has a row of controls for each rule, one for a new rule, any refusal, and the labels that moved."""

    def __init__(self, bench: "Workbench") -> None:
        if len(bench.slots) > MOST_RULES:
            raise InputError(f"The widget takes {MOST_RULES:,} rules. For more, call switch(), edit() and add().")
        self._bench, self._drawing = bench, False
        self._rows = ui.VBox(layout={"max_height": "24em", "overflow": "hidden auto"})
        self._notice, self._result = ui.HTML(), ui.HTML()
        label = ui.Dropdown(options=bench.guidebook.labels, layout={"width": "11.3em", "flex": "none"})
        points, text = _points(), _wording("A new rule", at_once=True)
        add, reset = (ui.Button(description=each, layout={"width": "5em"}) for each in ("Add", "Reset"))

        def added() -> None:
            bench.add(label.value, text.value, points.value)
            text.value = ""

        add.on_click(lambda _: self._attempt(added))
        reset.on_click(lambda _: self._attempt(bench.reset))
        parts = [self._rows, ui.HBox([label, points, text, add, reset]), self._notice, self._result]
        self.box = ui.VBox(parts, layout={"max_width": "66rem"})
        self.box.add_class("mathjax_ignore").add_class("tex2jax_ignore")
        bench.watchers.append(self._draw)
        self._draw()

    def _row(self, at: int) -> Any:
        bench, points, text = self._bench, _points(), _wording()
        on = ui.Checkbox(indent=False, tooltip=f"Rule {at}", layout={"width": "2em", "flex": "none"})
        on.observe(lambda change: self._attempt(lambda: bench.switch(at, change.new)), "value")
        points.observe(lambda change: self._attempt(lambda: bench.edit(at, points=change.new)), "value")
        text.observe(lambda change: self._attempt(lambda: bench.edit(at, change.new)), "value")
        return ui.HBox([on, ui.Label(layout={"width": "9em", "flex": "none"}), points, text], layout={"flex": "none"})

    def _attempt(self, change: Callable[[], object]) -> None:
        """An error in a callback would only reach the notebook's log."""
        if self._drawing:
            return
        self._notice.value = displayed(VIEWS, "notice", "Reading\N{HORIZONTAL ELLIPSIS}")
        try:
            change()
        except InputError as error:
            self._notice.value = displayed(VIEWS, "notice", f"{error} The labels below are from before this edit.")
        except BaseException as error:  # Such as an interrupt, after which it would still say that it is reading.
            self._notice.value = displayed(VIEWS, "notice", f"{error!r}. The labels below are from before this edit.")
            raise

    def _draw(self) -> None:
        slots, self._drawing = self._bench.slots, True
        try:
            kept = self._rows.children[: len(slots)]
            self._rows.children = (*kept, *map(self._row, range(len(kept), len(slots))))
            for row, slot in zip(self._rows.children, slots, strict=True):
                values = slot.on, slot.rule.label, slot.rule.points, slot.text
                for control, value in zip(row.children, values, strict=True):
                    control.value = value
                row.children[2].disabled = row.children[3].disabled = not slot.on
        finally:
            self._drawing = False
        self._notice.value, self._result.value = "", self._bench.comparison._repr_html_()
