-- The configuration of luacheck. LOVE uses LuaJIT.
std = "luajit+love"
max_line_length = 140
