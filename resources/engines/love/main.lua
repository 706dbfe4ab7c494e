-- Written by Gloam: a demo, and a start for a game. Run it with `love .` in this folder.
-- Arrows or WASD walk, L is the lantern, Space opens the live casters, and 1 to 9 switch the layers.
local scene = require("@SCENE@")
local party, layers, levels = {}, {}, {}
local lantern

function love.load()
  love.window.setMode(1280, 720, {resizable = true})
  love.window.setTitle("@SCENE@")
  for i, member in ipairs(scene.party.members) do
    party[i] = {x = member.x, y = member.y, facing = 1, sprite = scene:image(member.sprite)}
  end
  scene:set_party(party)
  local leader = scene.party.members[1]
  lantern = scene:add_light(leader.x, leader.y, leader.lantern_radius, leader.lantern_color)
  for _, layer in ipairs(scene.layers) do
    if not levels[layer.name] then layers[#layers + 1], levels[layer.name] = layer.name, 1 end
  end
end

local function held(...)
  return love.keyboard.isScancodeDown(...) and 1 or 0
end

local function walk(actor, dx, dy, reach)
  local length = math.sqrt(dx * dx + dy * dy)
  if length == 0 then return end
  if dx ~= 0 then actor.facing = dx < 0 and -1 or 1 end
  local is_free = actor ~= party[1] or scene:is_solid(actor.x, actor.y)
  for _, step in ipairs({{dx / length * reach, 0}, {0, dy / length * reach}}) do
    local x, y = actor.x + step[1], actor.y + step[2]
    if is_free or not scene:is_solid(x, y) then actor.x, actor.y = x, y end
  end
end

function love.update(seconds)
  local reach = scene.party.walk_speed * math.min(seconds, 0.05)
  if scene:has_control() then
    walk(party[1], held("right", "d") - held("left", "a"), held("down", "s") - held("up", "w"), reach)
  end
  for i = 2, #party do
    local dx, dy = party[i - 1].x - party[i].x, party[i - 1].y - party[i].y
    local gap = math.sqrt(dx * dx + dy * dy) - scene.party.spacing
    if gap > 0 and not party[i].jumping then walk(party[i], dx, dy, math.min(gap, 1.5 * reach)) end
  end
  scene:update(seconds)
  lantern.x, lantern.y = party[1].x, party[1].y - party[1].height
end

function love.keypressed(key)
  local layer = layers[tonumber(key)]
  if layer then
    levels[layer] = 1 - levels[layer]
    scene:set_layer(layer, levels[layer])
  elseif key == "l" then
    lantern.enabled = not lantern.enabled
  elseif key == "space" then
    for _, caster in ipairs(scene.casters) do
      if caster.live then
        caster.enabled, caster.track = not caster.enabled, nil
        local art = scene:find("flipbooks", caster.id)
        if art then art.enabled = caster.enabled end
      end
    end
  end
end

local function draw_party()
  for i = #party, 1, -1 do
    local actor = party[i]
    local width, height = actor.sprite:getDimensions()
    love.graphics.setColor(0, 0, 0, 0.4)
    love.graphics.ellipse("fill", actor.x, actor.y, width / 2.5, width / 6)
    love.graphics.setColor(scene:light_at(actor.x, actor.y))
    love.graphics.draw(actor.sprite, actor.x, actor.y - actor.height, 0, actor.facing, 1, width / 2, height)
  end
end

-- The view follows the leader, and stays within the scene.
local function view_start(place, first, size, shown)
  if size <= shown then return first + (size - shown) / 2 end
  return math.min(math.max(place - shown / 2, first), first + size - shown)
end

function love.draw()
  local width, height = love.graphics.getDimensions()
  local zoom = math.max(1, math.floor(math.min(width / scene.width, height / scene.height)))
  love.graphics.translate(-math.floor(zoom * view_start(party[1].x, scene.x, scene.width, width / zoom)),
                          -math.floor(zoom * view_start(party[1].y, scene.y, scene.height, height / zoom)))
  love.graphics.scale(zoom)
  scene:draw(nil, draw_party)
end
