class Node:
    def __init__(self, data, next=None):
        self.data = data
        self.next = next


class LinkedList:
    """Possible moves, in the order they were added."""

    def __init__(self):
        self.head = None
        self.tail = None

    def is_empty(self):
        return self.head is None

    def append(self, data):
        node = Node(data)
        if self.is_empty():
            self.head = node
        else:
            self.tail.next = node
        self.tail = node

    def remove_first(self):
        data, self.head = self.head.data, self.head.next
        return data

    def __str__(self):
        text, node = "{ ", self.head
        while node:
            text += "(%d,%d)" % node.data + (", " if node.next else " ")
            node = node.next
        return text + "}"


class Stack:
    def __init__(self):
        self.top = None

    def push(self, data):
        self.top = Node(data, self.top)

    def pop(self):
        self.top = self.top.next

    def peek(self):
        return self.top.data
