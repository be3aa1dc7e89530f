"""One singly linked chain, used as a FIFO list and as a stack."""


class _Chain:
    head = None  # a link is [value, next]

    def __bool__(self):
        return self.head is not None

    def __iter__(self):
        link = self.head
        while link:
            yield link[0]
            link = link[1]

    def pop(self):
        value, self.head = self.head
        return value


class LinkedList(_Chain):
    def append(self, value):
        link = [value, None]
        if self.head:
            self.tail[1] = link
        else:
            self.head = link
        self.tail = link


class Stack(_Chain):
    def push(self, value):
        self.head = [value, self.head]

    def peek(self):
        return self.head[0]
