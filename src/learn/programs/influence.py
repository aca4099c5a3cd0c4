from collections import deque

WAYS = (0, -1), (0, 1), (-1, 0), (-1, 1), (1, -1), (1, 0)

for number in range(1, int(input()) + 1):
    # 1. Read a board.
    players, side = int(input()), int(input())
    grid = [input().split() for _ in range(side)]
    cells = [(r, c) for r in range(side) for c in range(side)]
    best = {symbol: 0 for symbol in "!@#$"[:players]}

    # 2. Search from all the pieces, for owners and distances.
    owner = {(r, c): grid[r][c] for r, c in cells
             if grid[r][c] != "."}
    distance = {cell: 0 for cell in owner}
    queue = deque(owner)
    while queue:
        r, c = cell = queue.popleft()
        for down, right in WAYS:
            y, x = near = r + down, c + right
            if not (0 <= y < side and 0 <= x < side):
                continue
            if near not in owner:
                owner[near] = owner[cell]
                distance[near] = distance[cell] + 1
                queue.append(near)
            elif distance[near] == distance[cell] + 1:
                if owner[near] != owner[cell]:
                    owner[near] = "tied"

    # 3. Put each player's Influence after one move in best.
    for symbol in best:
        gain = [[0] * side for _ in range(side)]
        for r, c in cells:
            if owner.get((r, c)) == symbol:
                best[symbol] += 1
                continue
            # Without pieces, any move is near enough.
            far = distance.get((r, c), 2 * side)
            for y in range(max(0, r-far+1), min(side, r+far)):
                for x in range(max(0, c-far+1), min(side, c+far)):
                    if abs(y - r + x - c) < far:
                        gain[y][x] += 1
        best[symbol] += max(map(max, gain))

    # 4. Print the answer.
    print(f"DATA SET #{number}")
    print(*best.values(), sep="\n")
