n, m, p = map(int, input().split())
speeds = list(map(int, input().split()))
grid = [list(input()) + ["#"] for _ in range(n)]
grid.append(["#"] * m)
fronts = [[] for _ in range(p)]
for r in range(n):
    for c in range(m):
        if grid[r][c].isdigit():
            fronts[int(grid[r][c]) - 1].append((r, c))
totals = [len(front) for front in fronts]

def spread(player, layer):
    for step in range(speeds[player]):
        taken = []
        for r, c in layer:
            for y, x in (r-1, c), (r+1, c), (r, c-1), (r, c+1):
                if grid[y][x] == ".":
                    grid[y][x] = "#"
                    taken.append((y, x))
        totals[player] += len(taken)
        layer = taken
        if not layer:
            break
    return layer

while any(fronts):
    for player, front in enumerate(fronts):
        fronts[player] = spread(player, front)
print(*totals)
