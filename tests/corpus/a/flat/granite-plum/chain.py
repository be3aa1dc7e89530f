class Link:
    def __init__(self, item, rest):
        self.item, self.rest = item, rest


class Chain:
    """Singly linked list. Working at the front only makes it a stack too."""

    def __init__(self):
        self.first = None

    def push(self, item):
        self.first = Link(item, self.first)

    def pop(self):
        item, self.first = self.first.item, self.first.rest
        return item

    def peek(self):
        return self.first.item

    def __bool__(self):
        return self.first is not None

    def __iter__(self):
        link = self.first
        while link:
            yield link.item
            link = link.rest
