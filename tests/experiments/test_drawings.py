import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from imitgen.experiments.drawings import draw

seeds = st.integers(0, 2**32)
quick = settings(max_examples=15, deadline=None, derandomize=True)


def pixels(husky, snow, seed):
    return np.asarray(draw(husky, snow, np.random.default_rng(seed))).astype(int)


@quick
@given(st.booleans(), st.booleans(), seeds)
def test_a_seed_fixes_the_picture_and_the_next_one_differs(husky, snow, seed):
    rng = np.random.default_rng(seed)
    first, second = draw(husky, snow, rng), draw(husky, snow, rng)
    assert (first.mode, first.size) == ("RGB", (224, 224))
    assert np.array_equal(first, pixels(husky, snow, seed))
    assert not np.array_equal(first, second)


@quick
@given(st.booleans(), seeds)
def test_the_breed_changes_only_the_dog(snow, seed):
    changed = (pixels(True, snow, seed) != pixels(False, snow, seed)).any(axis=-1)
    assert 0.1 < changed.mean() < 0.5
    assert not changed[:80, :10].any()
    assert not changed[:80, -10:].any()


@quick
@given(st.booleans(), seeds)
def test_the_weather_changes_everything_but_the_dog(husky, seed):
    same = (pixels(husky, True, seed) == pixels(husky, False, seed)).all(axis=-1)
    assert 0.2 < same.mean() < 0.5


@quick
@given(st.booleans(), st.booleans(), seeds)
def test_the_colour_of_the_ground_gives_snow_away(husky, snow, seed):
    blue = np.median(pixels(husky, snow, seed)[-3:, :, 2])
    assert (blue > 200) == snow


def test_blue_eyes_are_usual_for_huskies_and_rare_for_other_dogs():
    def share(husky):
        # Nothing else in a snowy picture is a strong blue.
        pictures = (pixels(husky, True, seed) for seed in range(80))
        return np.mean([(p[..., 2] - p[..., 0] > 150).any() for p in pictures])

    assert 0.7 < share(True) < 1
    assert 0 < share(False) < 0.2
