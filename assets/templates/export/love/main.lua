-- Three lamps circle. Up and down change the exposure.
local bloom = require("{{snakeCaseName}}").new()
local scene

-- LOVE clamps colours to 1, so a shader makes the lamps brighter than white.
local light = love.graphics.newShader([[
  uniform vec3 power;
  vec4 effect(vec4 colour, Image image, vec2 uv, vec2 place) { return vec4(power, 1.0); }
]])
local lamps = { { 60, 12, 3 }, { 3, 25, 60 }, { 40, 40, 30 } }

function love.resize(width, height)
  scene = love.graphics.newCanvas(width, height, { format = "rgba16f" })
end

function love.load()
  love.window.setTitle("{{identifier}}")
  love.resize(love.graphics.getDimensions())
end

function love.update(seconds)
  if love.keyboard.isDown("up") then bloom.exposure = bloom.exposure + 2 * seconds end
  if love.keyboard.isDown("down") then bloom.exposure = bloom.exposure - 2 * seconds end
end

function love.draw()
  local width, height = love.graphics.getDimensions()
  love.graphics.setCanvas(scene)
  love.graphics.clear(0.01, 0.012, 0.02)
  love.graphics.setShader(light)
  for index, power in ipairs(lamps) do
    local angle = 0.4 * love.timer.getTime() + 2.1 * index
    light:send("power", power)
    love.graphics.circle("fill", width * (0.5 + 0.25 * math.cos(angle)), height * (0.5 + 0.25 * math.sin(angle)), height / 60)
  end
  love.graphics.setShader()
  love.graphics.setCanvas()
  bloom:apply(scene)
end
