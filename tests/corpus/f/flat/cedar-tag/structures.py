class Link:
    def __init__(self, item, after):
        self.item = item
        self.after = after


class Chain:
    """Linked list. With add_first / remove_first it is also my stack."""

    def __init__(self):
        self.head = None

    def empty(self):
        return self.head is None

    def first(self):
        return self.head.item

    def add_first(self, item):
        self.head = Link(item, self.head)

    def add_last(self, item):
        if self.empty():
            return self.add_first(item)
        p = self.head
        while p.after:
            p = p.after
        p.after = Link(item, None)

    def remove_first(self):
        item = self.head.item
        self.head = self.head.after
        return item

    def __str__(self):
        text, p = "{", self.head
        while p:
            text += " (%d,%d)" % p.item + ("," if p.after else "")
            p = p.after
        return text + " }"
