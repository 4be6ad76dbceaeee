"""Short statements out of English clauses, found by their function words alone."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from imitgen.readers.clauses import words

SUBJECTS, PREDICATES = 40, 200
SHORTEST, LONGEST = 3, 7

_OWNERS = ("the", "our", "my", "their", "this", "his", "her", "its", "your")
_PRONOUNS = ("i", "we", "they", "he", "she", "you", "it", "there", "everything", "nothing", "nobody", "everyone")
_JOINS = {"and", "or", "unless"}  # Joining two statements is for a rule to do, once each has passed the prior.
_DEGREE = r"(?:(?:very|really|so|quite|pretty|extremely|absolutely|just|always|also|rather|a bit|a little|\w+ly) )*"
_COPULAR = re.compile(rf"^(?:(?:{'|'.join(_OWNERS)}) )?(\w+) (was|were|is|are) {_DEGREE}((?:not |too )?\w+)$")
_VERB = re.compile(r"\b(?:was|were|is|are|has|have|had|will|would|can|could|did|does|do|\w+n't|\w\w+ed)\b")


def is_content(word: str) -> bool:
    return word.isalpha() and len(word) > 2 and word not in ENGLISH_STOP_WORDS


def quoted(clauses: Sequence[str]) -> Counter[str]:
    """The clauses that stand as they are, such as "we waited an hour"."""
    found: Counter[str] = Counter()
    for said in (words(clause) for clause in clauses if "," not in clause):
        text = " ".join(said)
        opens = said and (said[0] in _PRONOUNS or (said[0] in _OWNERS and _VERB.search(text)))
        ends = said and (is_content(said[-1]) or said[-1] in ("it", "again", "back", "us", "me"))
        if (
            opens
            and ends
            and SHORTEST <= len(said) <= LONGEST
            and _JOINS.isdisjoint(said)
            and not re.search(r"\d", text)
        ):
            found[re.sub(r"\bi\b", "I", text)] += 1
    return found


def composed(clauses: Sequence[str]) -> Counter[str]:
    """Plain "the X was Y", wherever a clause has both, so that "very comfy seats" gives "the seats were comfy".

    X and Y are words that the texts themselves use before and after "was" and its kin.
    """
    said = [words(clause) for clause in clauses]
    frames = [frame.groups() for clause in said if (frame := _COPULAR.search(" ".join(clause)))]
    frames = [(noun, verb, quality) for noun, verb, quality in frames if is_content(noun)]
    nouns = dict(Counter(noun for noun, _, _ in frames).most_common(SUBJECTS))
    qualities = Counter(quality for _, _, quality in frames if is_content(quality.split()[-1]))
    verbs = {noun: Counter(verb for same, verb, _ in frames if same == noun).most_common(1)[0][0] for noun in nouns}
    common = dict(qualities.most_common(PREDICATES))
    found: Counter[str] = Counter()
    for clause in said:
        runs = dict.fromkeys([*clause, *map(" ".join, pairwise(clause))])
        for noun in filter(nouns.__contains__, runs):
            found.update(f"the {noun} {verbs[noun]} {run}" for run in runs if run in common and run != noun)
    # One clause with both words may well use them of different things.
    literal = {f"the {noun} {verbs[noun]} {quality}" for noun, _, quality in frames if noun in nouns}
    return Counter({statement: count for statement, count in found.items() if count > 2 or statement in literal})


def topics(clauses: Sequence[str]) -> Counter[str]:
    """Words that follow an article and end their phrase, and so are likely nouns."""
    found: Counter[str] = Counter()
    for said in map(words, clauses):
        for before, word, after in zip(said, said[1:], [*said[2:], ""], strict=False):
            if before in (*_OWNERS, "a", "an", "of") and is_content(word) and not is_content(after):
                found[word] += 1
    return found
