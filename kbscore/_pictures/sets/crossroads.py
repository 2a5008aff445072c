"""The drawings of Crossroads."""

from kbscore._pictures.drawings import Drawings, PieceDrawing

DRAWINGS = Drawings(
    tiles={
        "barracks": "M-7-8H7v8q0 7-7 10Q-7 7-7 0ZM0-8V10M-7-1H7",
        "city-hall": "M-9-3 0-9l9 6ZM-6-3V6M-2-3V6M2-3V6M6-3V6M-9 7H9",
        "crossroads": "M0 10V-10M0-8h7l2 2.5L7-3H0M0-1h-7l-2 2.5L-7 4h7",
        "foresters-lodge": "M-10 8V1l5-5 5 5v7ZM6 9V4M2 4l4-13 4 13Z",
        "fort": "M-9 8V-4l2-4 2.5 4 2-4L0-4l2.5-4 2 4L7-8l2 4V8ZM-3 8V2h6v6",
        "lighthouse": "M-5 10-2-4h4L5 10ZM-2-4v-4h4v4M-5-7l-4-2M5-7l4-2M-3.5 3h7",
        "monastery": "M-7 5q2-2 2-6a5 6 0 0 1 10 0q0 4 2 6ZM0-7v-3M-2 8h4",
        "wagon": "M-9 2v-4q9-10 18 0v4ZM-5 4a2.5 2.5 0 1 0 .01 0M5 4a2.5 2.5 0 1 0 .01 0",
    },
    pieces={
        "warrior": PieceDrawing("M-11-11H11V1q0 10-11 14Q-11 11-11 1Z", sign="!"),
        "wagon": PieceDrawing("M-13 6V-3q13-16 26 0v9h-2a4 4 0 1 1-6 2H-5a4 4 0 1 1-6-2Z", sign="w"),
        "ship": PieceDrawing("M-15 4h7V-6l8-9 8 9V4h7l-6 9H-9Z", sign="s"),
        "city-hall": PieceDrawing("M0-15 13-7.5v15L0 15-13 7.5v-15Z", sign="h"),
    },
)
