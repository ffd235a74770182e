-- JSON parser. Arrays and objects both become tables, and null becomes `Json.null`.
local Json = { null = function() end }

local MAX_DEPTH = 32
local ESCAPES = { ['"'] = '"', ["\\"] = "\\", ["/"] = "/", b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
local KEYWORDS = { ["true"] = true, ["false"] = false, null = Json.null }

--- Raises an error with the byte offset if `text` is malformed. A \u escape must be an ASCII character.
---@param text string
---@return any
function Json.parseText(text)
  local position = 1

  --- Skips whitespace. If `pattern` matches there, skips the match too and returns it.
  ---@param pattern string
  ---@return string?
  local function acceptToken(pattern)
    position = text:find("[^ \t\r\n]", position) or #text + 1
    local token = text:match("^" .. pattern, position)
    if token then position = position + #token end
    return token
  end

  ---@generic T
  ---@param value T?
  ---@return T
  local function requireValue(value)
    return value or error(("invalid graph: malformed JSON at byte %d"):format(position - 1), 0)
  end

  --- Parses the rest of a string after its opening quote.
  ---@return string
  local function parseString()
    local parts = {}
    while true do
      local part, delimiter, nextPosition = text:match('^([^%c"\\]*)(["\\])()', position)
      parts[#parts + 1], position = requireValue(part), nextPosition
      if delimiter == '"' then return table.concat(parts) end
      local code = text:match("^u00([0-7]%x)", position)
      parts[#parts + 1] = code and string.char(tonumber(code, 16)) or requireValue(ESCAPES[text:sub(position, position)])
      position = position + (code and 5 or 1)
    end
  end

  ---@param depth integer
  ---@return any
  local function parseValue(depth)
    local bracket = acceptToken("[%[{]")
    if bracket then
      local container, count = {}, 0
      while not acceptToken(bracket == "{" and "}" or "%]") do
        requireValue(depth < MAX_DEPTH and (count == 0 or acceptToken(",")))
        count = count + 1
        local key = bracket == "{" and requireValue(acceptToken('"')) and parseString() or count
        if bracket == "{" then requireValue(acceptToken(":")) end
        container[key] = parseValue(depth + 1)
      end
      return container
    end
    if acceptToken('"') then return parseString() end
    local number = acceptToken("%-?%d[%d.eE+-]*")
    if number then return requireValue(tonumber(number)) end
    local value = KEYWORDS[requireValue(acceptToken("%l+"))]
    requireValue(value ~= nil)
    return value
  end

  local root = parseValue(0)
  requireValue(acceptToken("$"))
  return root
end

return Json
