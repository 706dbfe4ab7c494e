-- A game that does what steps.txt says with an exported scene. Each answer is a line of numbers after "=".
local scene, lantern, player
local party, steps, signals = {}, {}, {0, 0, 0}

local function answer(numbers)
  print("= " .. table.concat(numbers, " "))
end

function steps.load(name)
  scene = require("levels.deep." .. name)
  for i, signal in ipairs({"on_control_lost", "on_control_returned", "on_landed"}) do
    scene[signal] = function() signals[i] = signals[i] + 1 end
  end
end

function steps.update(seconds) scene:update(seconds) end
function steps.layer(name, level) scene:set_layer(name, level) end
function steps.caster(name, on) scene:find("casters", name).enabled = on > 0 end
function steps.box(x, y, half) scene:add_caster(x, y, {-half, -half, half, -half, half, half, -half, half}) end
function steps.bolt(...) scene:add_bolt(...) end
function steps.silhouette(darken) scene:set_silhouette(darken) end
function steps.jump(pad) scene:jump(pad) end
function steps.play(name) scene:play(name) end
function steps.move(x, y) party[1].x, party[1].y = x, y end
function steps.light_at(x, y) answer({scene:light_at(x, y)}) end
function steps.wind_at(x, y) answer({scene:wind_at(x, y)}) end
function steps.signals() answer(signals) end
function steps.player(x, y) player = {x = x, y = y} end

function steps.lantern(x, y, radius)
  if lantern then scene:remove(lantern) end
  lantern = scene:add_light(x, y, radius, {1, 1, 1})
end

function steps.party(...)
  local places = {...}
  party = {}
  for i = 1, #places, 2 do party[#party + 1] = {x = places[i], y = places[i + 1]} end
  scene:set_party(party)
end

function steps.poses()
  local numbers = {scene:has_control() and 1 or 0}
  for _, actor in ipairs(party) do
    for _, number in ipairs({actor.x, actor.y, actor.height}) do numbers[#numbers + 1] = number end
  end
  answer(numbers)
end

function steps.strand(x, y, to_x, to_y, ...)
  local dice = {...}
  answer(require("levels.deep.gloam_effects").strand_of(x, y, to_x, to_y, function() return table.remove(dice, 1) end))
end

function steps.shot(name)
  local canvas = love.graphics.newCanvas(scene.width, scene.height)
  love.graphics.push("all")
  love.graphics.setCanvas(canvas)
  love.graphics.clear(0, 0, 0, 1)
  love.graphics.translate(-scene.x, -scene.y)
  scene:draw(nil, player and function()
    love.graphics.setColor(scene:light_at(player.x, player.y))
    love.graphics.rectangle("fill", player.x - 4, player.y - 16, 8, 16)
  end)
  love.graphics.pop()
  local file = assert(io.open(name .. ".png", "wb"))
  file:write(canvas:newImageData():encode("png"):getString())
  file:close()
end

function love.errorhandler(message)
  print(debug.traceback("ERROR: " .. message))
  os.exit(1)
end

function love.load()
  for line in love.filesystem.lines("steps.txt") do
    local words = {}
    for word in line:gmatch("[^\t]+") do words[#words + 1] = tonumber(word) or word end
    steps[words[1]](unpack(words, 2))
  end
  love.event.quit()
end
