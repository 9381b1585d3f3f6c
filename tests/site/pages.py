PAGES = ["/", "/how-to-play/", "/method/", "/sources/", "/privacy/", "/forget/", "/forget/done/"]
