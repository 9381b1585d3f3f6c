PAGES = [
    "/",
    "/how-to-play/",
    "/method/",
    "/sources/",
    "/privacy/",
    "/forget/",
    "/forget/done/",
    "/change-detection/",
    "/change-detection/history/",
    "/change-detection/method/",
    "/change-detection/lab/",
    "/change-detection/lab/run/?mode=whole",
]
