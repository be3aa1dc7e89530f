import collections

def shortest(adj, s, e):
    tree = {s: None}
    dq = collections.deque([s])
    while dq and e not in tree:
        u = dq.popleft()
        for label, v in adj[u].items():
            if v not in tree:
                tree[v] = u, label
                dq.append(v)
    res = []
    while tree.get(e):
        e, label = tree[e]
        res.append(label)
    return res[::-1]
