class Link:
    def __init__(self, item, after=None):
        self.item = item
        self.after = after


class MoveList:
    """Singly linked list with head and tail, like the figure in the handout."""

    def __init__(self):
        self.head = self.tail = None

    def append(self, item):
        link = Link(item)
        if self.head is None:
            self.head = link
        else:
            self.tail.after = link
        self.tail = link

    def remove_first(self):
        item = self.head.item
        self.head = self.head.after
        return item

    def __str__(self):
        text, link = "{", self.head
        while link:
            text += " (%d,%d)" % link.item + ("," if link.after else "")
            link = link.after
        return text + " }"


class Stack:
    def __init__(self):
        self.top = None

    def push(self, item):
        self.top = Link(item, self.top)

    def pop(self):
        self.top = self.top.after

    def peek(self):
        return self.top.item if self.top else None
