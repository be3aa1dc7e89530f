"""The rows of the table. Each function compares costs in one way, against a target if there is one."""

from typing import NamedTuple

from measure import Cost

HEADER = "| Work | Beside | Ours | Theirs | Result | Target | Met |\n|---|---|--:|--:|---|---|---|"

# Ten times the work may cost this much more. The slack is for caches, and for longer numbers in a transcript.
MOST_GROWTH = 15


class Row(NamedTuple):
    work: str
    beside: str
    ours: Cost | None
    theirs: Cost | None
    result: str
    target: str = ""
    met: bool = True

    def markdown(self) -> str:
        verdict = ("yes" if self.met else "**no**") if self.target else ""
        cells = [self.work, self.beside, show(self.ours), show(self.theirs), self.result, self.target, verdict]
        return f"| {' | '.join(cells)} |"


def show(cost: Cost | None) -> str:
    if cost is None:
        return ""
    return f"{cost.seconds * 1000:,.0f} ms ({cost.cpu_seconds * 1000:,.0f}), {cost.megabytes:,.0f} MB"


def faster(work: str, beside: str, ours: Cost, theirs: Cost, at_least: float = 0, *, memory_at_most: float = 0) -> Row:
    speed, memory = theirs.seconds / ours.seconds, ours.megabytes / theirs.megabytes
    result, target = f"{speed:.1f}× as fast", f"{at_least}×" if at_least else ""
    if memory_at_most:
        result, target = f"{result}, {memory:.2f}× the memory", f"{target}, {memory_at_most}× the memory"
    return Row(
        work,
        beside,
        ours,
        theirs,
        result,
        target,
        speed >= at_least and (not memory_at_most or memory <= memory_at_most),
    )


def time_within(work: str, beside: str, ours: Cost, theirs: Cost, at_most: float = 0) -> Row:
    ratio = ours.seconds / theirs.seconds
    target = f"at most {at_most}×" if at_most else ""
    return Row(work, beside, ours, theirs, f"{ratio:.2f}× the time", target, ratio <= at_most)


def memory_within(work: str, beside: str, ours: Cost, theirs: Cost, at_most: float) -> Row:
    ratio = ours.megabytes / theirs.megabytes
    return Row(work, beside, ours, theirs, f"{ratio:.2f}× the memory", f"at most {at_most}×", ratio <= at_most)


def memory_under(work: str, ours: Cost, megabytes: int) -> Row:
    return Row(work, "", ours, None, f"{ours.megabytes:.0f} MB", f"under {megabytes} MB", ours.megabytes < megabytes)


def growth(work: str, whole: Cost, tenth: Cost) -> Row:
    time, memory = whole.seconds / tenth.seconds, whole.megabytes / tenth.megabytes
    result, met = f"{time:.1f}× the time, {memory:.1f}× the memory", max(time, memory) <= MOST_GROWTH
    return Row(work, "a tenth of the size", whole, tenth, result, f"at most {MOST_GROWTH}×", met)
