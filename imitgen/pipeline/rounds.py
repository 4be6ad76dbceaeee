"""The rounds of learning: propose cues where the guidebook errs, read them, search, and consult the judge."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from imitgen.errors import InputError
from imitgen.judges import Judge
from imitgen.judges.rewrites import UnusableEdit
from imitgen.ledger import Ledger
from imitgen.models.catalogue import Catalogue
from imitgen.models.language import LanguageModel
from imitgen.pipeline.authoring import Author
from imitgen.pipeline.casting import Casting
from imitgen.pipeline.editing import Editing
from imitgen.pipeline.overseeing import Overseer
from imitgen.pipeline.pool import Pool
from imitgen.pipeline.searching import Searcher
from imitgen.pipeline.spending import Spender
from imitgen.pipeline.written import read_suggested
from imitgen.prior.circular import LabelNames
from imitgen.proposers import Errors, Proposal, Proposer, proposer_for
from imitgen.proposers.edits import Situation, demonstrations_in
from imitgen.proposers.language import LanguageProposer
from imitgen.proposers.own import OwnProposer, cues_from
from imitgen.proposers.policy import EditPolicy
from imitgen.readers.routing import MEDIA, route, spoken
from imitgen.runtime.jobs import log_metrics
from imitgen.runtime.progress import log


def cast_proposers(
    stated: Sequence[LanguageModel | Judge | OwnProposer | str] | str, catalogue: Catalogue
) -> tuple[list[LanguageModel], list[Judge], list[OwnProposer]]:
    """Language models, which write cues, judges, who edit the guidebook, and the user's own proposers."""
    models: list[LanguageModel] = []
    editors: list[Judge] = []
    own: list[OwnProposer] = []
    for each in stated if isinstance(stated, Sequence) and not isinstance(stated, str) else [stated]:
        if isinstance(each, type) or not (isinstance(each, str | OwnProposer) or hasattr(each, "name")):
            raise InputError(f"A proposer is a model, a judge or an object with a method `propose`, not {each!r:.80}.")
        if isinstance(each, LanguageModel):
            models.append(each)
        elif isinstance(each, OwnProposer):
            own.append(each)
        elif isinstance(each, str) and each.partition(":")[0] != "terminal":
            models.append(catalogue(each))
        else:
            editors.append(Casting((), catalogue, Ledger()).judge(each))
    return models, editors, own


def _editing(searcher: Searcher) -> Editing:
    pool, book = searcher.pool, Author(searcher.pool, searcher.settings, None).guidebook(searcher.best)
    labels = pool.training.labels
    return Editing(book, pool.training.examples, labels, book.apply(pool.answers_to(book), len(labels)))


@dataclass
class Rounds:
    """`models` and `own` write cues, and `editors` edit the guidebook, besides each column's own proposer."""

    searcher: Searcher
    overseer: Overseer
    names: LabelNames
    models: Sequence[LanguageModel] = ()
    editors: Sequence[Judge] = ()
    own: Sequence[OwnProposer] = ()
    _seen: dict[str, set[str]] = field(default_factory=dict)

    @property
    def pool(self) -> Pool:
        return self.searcher.pool

    def play(self, rounds: int, verdicts: int) -> None:
        """Verdicts are spread over the rounds, so that they also steer which cues are read."""
        pool, searcher, overseer = self.pool, self.searcher, self.overseer
        shown = demonstrations_in(overseer.ledger, pool.readers.text.similarity)
        read_suggested([cue for each in shown if each.is_about(pool.question) for cue in each.cues], pool, self.names)
        proposers = self._proposers(EditPolicy.fit(shown, pool.readers.text)) if rounds else []
        spender, offered = Spender(pool), set[str]()
        for number in range(1, rounds + 1):
            errors = pool.training.errors(searcher.probabilities())
            cues = pool.weigh(self._propose(proposers, errors))
            cues = [cue._replace(circular=False) if self.names.allows(cue.gist) else cue for cue in cues]
            spender.read(pool.screen(cues, errors), errors)
            for proposer in self.own:
                texts = cues_from(proposer, pool.question, pool.training.examples.columns, errors)
                read_suggested([text for text in texts if text not in offered], pool, self.names)
                offered.update(texts)
            best = searcher.search().best
            log.info(
                "Round %d: %d cues read, %d rules, score %.1f.", number, len(pool.cues), len(best.terms), best.score
            )
            log_metrics("round", number, cues=len(pool.cues), rules=len(best.terms), score=best.score)
            overseer.consult(searcher, verdicts * number // rounds - len(overseer.asked))
            for editor in self.editors:
                self._edited_by(editor)
            if np.abs(pool.training.errors(searcher.probabilities())).max() < 0.1:
                break
        overseer.consult(searcher, verdicts - len(overseer.asked))
        pool.candidates = len(offered) + sum(proposer.candidates for _, proposer in proposers)

    def _edited_by(self, editor: Judge) -> None:
        try:
            edited = _editing(self.searcher.finished()).ask(editor, self.overseer.ledger)
        except UnusableEdit as error:
            log.warning("An edit is passed over. %s", error)
            return
        read_suggested(edited.cues if edited else (), self.pool, self.names)
        self.searcher.improve()

    def situation(self) -> Situation:
        return _editing(self.searcher).situation()

    def _proposers(self, policy: EditPolicy | None) -> list[tuple[str, Proposer]]:
        pool, found = self.pool, list[tuple[str, Proposer]]()
        favour = (lambda statements: policy.favour(self.situation(), statements)) if policy else None
        for name, column in pool.training.examples.columns.items():
            if not column.known.any():
                continue

            def blamed(name: str = name) -> list[str]:
                routes = (route(cue, pool.training.examples.kinds) for cue in self.situation().blamed())
                return [each.statement for each in routes if each.column == name]

            if column.kind in MEDIA:
                found += [(name, LanguageProposer(pool.question, column, each, blamed)) for each in self.models]
            unsayable = lambda noun: self.names.named([noun]) != [None]  # noqa: E731
            found.append((name, proposer_for(spoken(name), column, pool.question, pool.readers, unsayable, favour)))
        return found

    def _propose(self, proposers: Sequence[tuple[str, Proposer]], errors: Errors) -> list[tuple[str, Proposal]]:
        """Each column's new proposals, less those that would tell a reader a label's name.

        Only the first of the costly ones are tried, so a column's proposers take turns.
        """
        kinds: Mapping[str, str] = self.pool.training.examples.kinds
        found = []
        for column, proposer in proposers:
            seen = self._seen.setdefault(column, set())
            fresh = [each for each in proposer.propose(errors, seen) if each.statement not in seen]
            seen.update(each.statement for each in fresh)
            if kinds[column] in MEDIA:
                named = self.names.named([each.gist for each in fresh])
                if refused := [each.statement for each, label in zip(fresh, named, strict=True) if label]:
                    log.info(
                        "Refused %d cues that name a label, such as %r (see --allow-word).", len(refused), refused[0]
                    )
                fresh = [each for each, label in zip(fresh, named, strict=True) if label is None]
            first, turns = list(kinds).index(column), {gist: at for at, gist in enumerate({e.gist: 0 for e in fresh})}
            found += [((first, turns[each.gist]), column, each) for each in fresh]
        return [(column, each) for _, column, each in sorted(found, key=lambda placed: placed[0])]
