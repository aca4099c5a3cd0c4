from collections import deque

# 1. Read the board, and count the castles.
rows, columns, players = map(int, input().split())
speed = list(map(int, input().split()))
grid = [list(input().strip()) for _ in range(rows)]
total = [sum(row.count(str(player + 1)) for row in grid)
         for player in range(players)]

# 2. Queue each player's castles.
queues = [deque() for _ in range(players)]
for r in range(rows):
    for c in range(columns):
        if grid[r][c].isdigit():
            queues[int(grid[r][c]) - 1].append((r, c))

# 3. Take turns, and add each cell taken to total.
def step(player, queue):
    for _ in range(len(queue)):
        r, c = queue.popleft()
        for y, x in (r-1, c), (r+1, c), (r, c-1), (r, c+1):
            on_board = 0 <= y < rows and 0 <= x < columns
            if on_board and grid[y][x] == ".":
                grid[y][x] = str(player + 1)
                total[player] += 1
                queue.append((y, x))

while any(queues):
    for player, queue in enumerate(queues):
        for _ in range(speed[player]):
            if not queue:
                break
            step(player, queue)

# 4. Print each player's number of cells.
print(*total)
