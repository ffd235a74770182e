function love.conf(settings)
  settings.gammacorrect = os.getenv("GAMMA") == "1"
  settings.window.width, settings.window.height = 320, 180
  for _, module in ipairs({ "audio", "sound", "joystick" }) do settings.modules[module] = false end
end

-- The stock handler waits for ever in a window.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end
