### Othello

othello-title = Othello
othello-rules = Take turns to place a disc; Black goes first. It must trap a straight run of the other side's discs against one of yours, and every trapped disc turns over. With no such move, you pass. When neither side can move, the one with more discs wins.
othello-controls = Click a marked square, or move with the arrows and press Enter.
othello-typing = a square from a1 to h8, such as f5
othello-cell = { $name }
othello-side-black = Black
othello-side-white = White
