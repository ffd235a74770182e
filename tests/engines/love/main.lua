-- Renders the frames of export_conformance.h through each exported module. The first has the window's size, and goes to
-- the screen. LOAD=1 selects the load mode.
local graphics = love.graphics

local function save(file, pixels)
  local handle = assert(io.open(file, "wb"))
  handle:write(pixels:getString())
  handle:close()
end

-- On Mesa's OpenGL ES, newImageData of an rgba16f canvas is all zeros. This writes the bits of each pixel's four half
-- floats into two rgba8 pixels.
local packHalves = graphics.newShader([[#pragma language glsl3
  precision highp float;
  precision highp int;
  uniform highp sampler2D source;
  void effect() {
    ivec2 pixel = ivec2(love_PixelCoord);
    vec4 color = texelFetch(source, ivec2(pixel.x / 2, pixel.y), 0);
    vec2 pair = pixel.x % 2 == 0 ? color.rg : color.ba;
    vec4 bytes;
    for (int i = 0; i < 2; ++i) {
      float magnitude = abs(pair[i]);
      uint bits = magnitude < exp2(-14.0) ? uint(magnitude * exp2(24.0)) : (floatBitsToUint(magnitude) >> 13) - (112u << 10);
      bits = min(bits, 0x7c00u) | (pair[i] < 0.0 ? 0x8000u : 0u);
      bytes[2 * i] = float(bits & 255u);
      bytes[2 * i + 1] = float(bits >> 8);
    }
    love_PixelColor = bytes / 255.0;
  }]])

local function readCanvas(canvas)
  if canvas:getFormat() == "rgba8" then return canvas:newImageData() end
  local bytes = graphics.newCanvas(2 * canvas:getWidth(), canvas:getHeight(), { format = "rgba8" })
  packHalves:send("source", canvas)
  graphics.setCanvas(bytes)
  graphics.setShader(packHalves)
  graphics.setBlendMode("replace", "premultiplied")
  graphics.rectangle("fill", 0, 0, bytes:getDimensions())
  graphics.reset()
  return bytes:newImageData()
end

local function play(look, bloom, index, width, height, tonemap, changed, exposure, intensity, threshold, ...)
  local halves = assert(love.filesystem.read("frame" .. index .. ".half"))
  local scene = graphics.newImage(love.image.newImageData(width, height, "rgba16f", halves))
  local canvas = index > 0 and graphics.newCanvas(width, height, { format = tonemap == 1 and "rgba8" or "rgba16f" }) or nil
  local file = look .. "/frame" .. index .. ".rgba"
  if changed == 1 then
    bloom.exposure, bloom.intensity, bloom.threshold, bloom.tint, bloom.tonemap = exposure, intensity, threshold, { ... }, tonemap == 1
  end
  -- State that must neither matter nor change.
  graphics.setCanvas(canvas)
  graphics.setBlendMode("subtract")
  graphics.setScissor(0, 0, 1, 1)
  scene:setFilter("nearest")
  local applied, why = pcall(bloom.apply, bloom, scene)
  assert(applied or tonemap == 0, why)
  assert(graphics.getCanvas() == canvas and graphics.getBlendMode() == "subtract" and graphics.getScissor() == 0)
  assert(scene:getFilter() == "nearest" and graphics.getShader() == nil)
  graphics.reset()
  if canvas then return applied and save(file, readCanvas(canvas)) end
  graphics.captureScreenshot(function(pixels) save(file, pixels) end)
  graphics.present()
end

--- Loads the graph of `preset`, then prints the errors for the invalid graphs.
---@param bloom table
---@param preset string
local function loadGraphs(bloom, preset)
  local function loadGraph(directory)
    return bloom:loadGraph(love.filesystem.read(directory .. "/conformance_bloom.graph.json"), directory)
  end
  assert(loadGraph(preset))
  for directory in love.filesystem.lines("invalid.txt") do print((select(2, loadGraph(directory)))) end
end

function love.run()
  assert((graphics.getRendererInfo() == "OpenGL ES") == (os.getenv("LOVE_GRAPHICS_USE_OPENGLES") == "1"))
  local bloom
  for preset in love.filesystem.lines("presets.txt") do
    if bloom and os.getenv("LOAD") == "1" then
      loadGraphs(bloom, preset)
    else
      if bloom then bloom:release() end
      bloom = require(preset .. ".conformance_bloom").new()
    end
    local index = 0
    for line in love.filesystem.lines("frames.txt") do
      local numbers = {}
      for word in line:gmatch("%S+") do numbers[#numbers + 1] = tonumber(word) end
      play(preset, bloom, index, unpack(numbers))
      index = index + 1
    end
  end
  return function() return 0 end
end
