def steps(a, b):
    down, right = a[0] - b[0], a[1] - b[1]
    return max(abs(down), abs(right), abs(down + right))

def nearest(cells, pieces):
    return [min((steps(cell, piece) for piece in pieces),
                default=999) for cell in cells]

for number in range(1, int(input()) + 1):
    players, side = int(input()), int(input())
    board = {(r, c): symbol for r in range(side)
             for c, symbol in enumerate(input().split())}
    moves = [[x] for x in board if board[x] == "."] or [[]]
    print(f"DATA SET #{number}")
    for symbol in "!@#$"[:players]:
        own = [x for x in board if board[x] == symbol]
        others = [x for x in board if board[x] not in symbol + "."]
        now = nearest(board, own), nearest(board, others)
        print(max(
            sum(min(mine, new) < rival for mine, rival, new
                in zip(*now, nearest(board, move)))
            for move in moves))
