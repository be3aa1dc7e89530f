def read_graph():
    W = int(input('Width (W): '))
    H = int(input('Height (H): '))
    D = int(input('Depth (D): '))
    print('Enter', D * H, 'rows')
    chars = []
    while len(chars) < W * H * D:
        chars.extend(input().strip().upper())
    adj = {i: {} for i, c in enumerate(chars) if c != 'X'}
    for i in adj:
        if i + 1 in adj and (i + 1) % W:
            adj[i]['E'], adj[i + 1]['W'] = i + 1, i
        if i + W in adj and i % (W * H) + W < W * H:
            adj[i]['S'], adj[i + W]['N'] = i + W, i
        if i + W * H in adj:
            adj[i]['D'], adj[i + W * H]['U'] = i + W * H, i
    return adj, chars.index('S'), chars.index('E')
