from dataclasses import dataclass
from typing import Any, Optional


@dataclass
class _Cell:
    value: Any
    link: Optional["_Cell"] = None


class LinkedList:
    def __init__(self) -> None:
        self._sentinel = self._last = _Cell(None)
        self._n = 0

    def __len__(self) -> int:
        return self._n

    def add(self, value: Any) -> None:
        self._last.link = _Cell(value)
        self._last = self._last.link
        self._n += 1

    def popleft(self) -> Any:
        self._sentinel = self._sentinel.link
        self._n -= 1
        return self._sentinel.value

    def __str__(self) -> str:
        parts, cell = [], self._sentinel.link
        while cell is not None:
            parts.append(str(cell.value))
            cell = cell.link
        return "{ %s }" % ", ".join(parts) if parts else "{ }"


class Stack:
    def __init__(self) -> None:
        self.head: Optional[_Cell] = None

    def push(self, value: Any) -> None:
        self.head = _Cell(value, self.head)

    def pop(self) -> Any:
        cell, self.head = self.head, self.head.link
        return cell.value
