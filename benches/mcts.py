"""OpenSpiel's Monte Carlo tree search at Ultimate, as a player for match.py.

    pip install open-spiel
    python3 benches/match.py ultimate "best:noughts best ultimate" "best:python3 benches/mcts.py 6000"

The argument is the number of simulations for a move.
"""

import importlib
import sys


def main() -> None:
    """Answer each line of moves with a move."""
    spiel = importlib.import_module("pyspiel")
    game = spiel.load_game("ultimate_tic_tac_toe")
    rollouts = spiel.RandomRolloutEvaluator(1, 1)
    bot = spiel.MCTSBot(game, rollouts, 1.4, int(sys.argv[1]), 1000, True, 1, False)
    for line in sys.stdin:
        # There, picking the small board is a move of its own.
        state, board = game.new_initial_state(), ""
        for move in line.replace("start", "").split():
            if "Choose" in state.action_to_string(state.legal_actions()[0]):
                state.apply_action(int(move[0]))
            state.apply_action(int(move[1]))
            board = move[1]
        if "Choose" in state.action_to_string(state.legal_actions()[0]):
            board = str(bot.step(state))
            state.apply_action(int(board))
        print(f"{board}{bot.step(state)}", flush=True)


if __name__ == "__main__":
    main()
