"""What a player does under his key."""


def history(server, key, **query):
    return server.get("/api/history", headers={"Durak-Player": key}, params=query)


def sit_down(server, key, *seats, name="Ann", **fields):
    table = server.create(*seats or ("human", "normal"), **fields)
    return server.join(table, server.sit(table, name, player=key))


def resign(socket):
    socket.send("resign")
    return socket.until(lambda view: view["outcome"])


def bring(server, key, data, **query):
    return server.http.post("/api/games", content=data, headers={"Durak-Player": key}, params=query)
