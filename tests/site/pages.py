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
]
