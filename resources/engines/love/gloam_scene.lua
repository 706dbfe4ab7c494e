-- Written by Gloam: an exported scene, and all that a game calls. Places are in the scene's pixels.
local here = (...):gsub("[^./]*$", "", 1)
local effects, jumps = require(here .. "gloam_effects"), require(here .. "gloam_jumps")
local light, shapes = require(here .. "gloam_light"), require(here .. "gloam_shapes")
local graphics = love.graphics
local Scene = {}
Scene.__index = Scene

function Scene.load(folder, scene)
  setmetatable(scene, Scene)
  scene.folder, scene.images, scene.buffers = folder, {}, {}
  scene.time, scene.ambient, scene.bolts, scene.has_haze = 0, scene.lightmap.ambient, {}, false
  scene.silhouette = scene.silhouette or {threshold = 0.07, rim = 0.45, lit = false, darken = -1}
  for _, layer in ipairs(scene.layers) do
    layer.level, layer.cells = 1, {}
    scene.has_haze = scene.has_haze or layer.pass == "haze"
    for _, chunk in ipairs(layer.chunks) do layer.cells[chunk.column .. " " .. chunk.row] = chunk end
  end
  for _, book in ipairs(scene.flipbooks) do book.enabled, book.start = true, 0 end
  for _, lamp in ipairs(scene.lights) do lamp.enabled = true end
  for _, caster in ipairs(scene.casters) do caster.enabled, caster.angle = true, 0 end
  for _, pad in ipairs(scene.pads) do pad.sides = shapes.sides_of(pad.rings, 0, 0, 0) end
  for _, zone in ipairs(scene.wind_zones) do zone.sides = shapes.sides_of(zone.rings, 0, 0, 0) end
  scene:set_party({})
  scene:update(0)
  return scene
end

-- Call it once a frame, after the player has moved. Set a thing's `track` to nil to take it over.
function Scene:update(seconds)
  self.time = self.time + seconds * self.fps
  if self.lightmap.ambient_track then self.ambient = shapes.row_at(self.lightmap.ambient_track, self.time) end
  if self.silhouette.track then self.silhouette.darken = shapes.row_at(self.silhouette.track, self.time)[1] end
  for _, lamp in ipairs(self.lights) do
    if lamp.track then
      local row = shapes.row_at(lamp.track, self.time)
      lamp.x, lamp.y, lamp.angle, lamp.radius, lamp.color = row[1], row[2], row[3], row[4], {row[5], row[6], row[7]}
    end
  end
  for _, caster in ipairs(self.casters) do
    if caster.track then
      local row = shapes.row_at(caster.track, self.time)
      caster.x, caster.y, caster.angle, caster.enabled = row[1], row[2], row[3], row[4] > 0
    end
  end
  jumps.update_jumps(self)
end

-- By name or id, in "lights", "casters", "flipbooks", "markers", "pads" or "wind_zones".
function Scene:find(list, name)
  for _, thing in ipairs(self[list]) do
    if thing.name == name or thing.id == name then return thing end
  end
end

-- 0 is off, and 1 is as it was baked.
function Scene:set_layer(name, level)
  for _, layer in ipairs(self.layers) do
    if layer.name == name or (layer.light == name and name ~= "") then layer.level = math.max(level, 0) end
  end
end

-- The colour to tint an actor with whose feet are at x, y: red, green and blue from 0 to 1.
function Scene:light_at(x, y)
  local sum = {unpack(self.ambient)}
  light.add_baked_at(self, x, y, sum)
  for _, lamp in ipairs(self.lights) do
    local strength = light.strength_at(self, lamp, x, y)
    for i = 1, 3 do sum[i] = sum[i] + strength * lamp.color[i] end
  end
  return light.encoded(sum[1]), light.encoded(sum[2]), light.encoded(sum[3])
end

-- `color` is linear, and may pass 1. Change the result's x, y, angle, radius, color or enabled at any time.
function Scene:add_light(x, y, radius, color)
  local lamp = {x = x, y = y, radius = radius, color = color, angle = 0, cone = {360, 360}, falloff = {0, 0, 1, 0},
                enabled = true}
  table.insert(self.lights, lamp)
  return lamp
end

-- `ring` is x, y, x, y... around its place, clockwise. Change the result's x, y, angle, lit or enabled at any time.
function Scene:add_caster(x, y, ring)
  local caster = {x = x, y = y, rings = {ring}, angle = 0, live = true, lit = false, glass = false, enabled = true}
  table.insert(self.casters, caster)
  return caster
end

-- Lightning, until it is removed. Change the result's x, y, to_x or to_y at any time.
function Scene:add_bolt(x, y, to_x, to_y)
  local bolt = {x = x, y = y, to_x = to_x, to_y = to_y, seed = #self.bolts}
  table.insert(self.bolts, bolt)
  return bolt
end

function Scene:remove(thing)
  for _, list in ipairs({self.lights, self.casters, self.bolts}) do
    for i = #list, 1, -1 do
      if list[i] == thing then table.remove(list, i) end
    end
  end
end

-- Starts a flipbook from its first frame.
function Scene:play(name)
  local book = self:find("flipbooks", name)
  book.enabled, book.start = true, self.time
end

-- Below 0 it is off.
function Scene:set_silhouette(darken)
  self.silhouette.darken, self.silhouette.track = darken, nil
end

function Scene:is_solid(x, y)
  for _, caster in ipairs(light.casters_in(self, x, y, x, y)) do
    if shapes.contains(caster.sides, x, y) then return true end
  end
  return false
end

-- In pixels a second squared, without gusts.
function Scene:wind_at(x, y)
  local wind_x, wind_y = 0, 0
  for _, zone in ipairs(self.wind_zones) do
    if shapes.contains(zone.sides, x, y) then
      wind_x, wind_y = wind_x + zone.acceleration[1], wind_y + zone.acceleration[2]
    end
  end
  return wind_x, wind_y
end

-- The game's own tables with x and y, the leader first. A jump sets those, and `height` and `jumping`.
-- Call it again after a teleport, or the leader steps on every pad on the way.
function Scene:set_party(actors)
  self.actors, self.flights, self.in_control = actors, {}, true
  for i, actor in ipairs(actors) do self.flights[i], actor.height, actor.jumping = {}, 0, false end
  for _, pad in ipairs(self.pads) do pad.armed = true end
  if actors[1] then self.leader_x, self.leader_y = actors[1].x, actors[1].y end
end

-- Fires a pad now, wherever the party stands.
function Scene:jump(name)
  jumps.launch(self, self:find("pads", name))
end

function Scene:has_control()
  return self.in_control
end

-- The art, and the effects that light falls on.
function Scene:draw_lit()
  effects.draw_flipbooks(self, true)
end

function Scene:draw_light()
  if self.silhouette.darken >= 0 and not self.silhouette.lit then return end
  light.draw_pass(self, "light")
  if self.has_haze then light.draw_pass(self, "haze") end
end

function Scene:draw_glow()
  effects.draw_flipbooks(self, false)
  for _, bolt in ipairs(self.bolts) do effects.draw_bolt(self, bolt) end
end

-- All of it in order, under the current transform. Light falls on what `world` draws, and not on what `tinted` does.
function Scene:draw(world, tinted)
  local picture = self.silhouette.darken >= 0 and self:buffer("picture")
  graphics.push("all")
  if picture then
    graphics.setCanvas(picture)
    graphics.clear(0, 0, 0, 1)
  end
  if world then world() end
  self:draw_lit()
  self:draw_light()
  if tinted then tinted() end
  self:draw_glow()
  graphics.pop()
  if picture then effects.draw_silhouette(self, picture) end
end

-- Frees its images and canvases at once. They come back if it is drawn again.
function Scene:free()
  for _, image in pairs(self.images) do image:release() end
  for _, buffer in pairs(self.buffers) do buffer:release() end
  self.images, self.buffers = {}, {}
end

-- The rest serves the other files.

function Scene:image(file, smooth)
  if not self.images[file] then
    self.images[file] = graphics.newImage(self.folder .. file)
    self.images[file]:setFilter("linear", smooth and "linear" or "nearest")
  end
  return self.images[file]
end

-- A canvas like the one being drawn to.
function Scene:buffer(name)
  local target, buffer = graphics.getCanvas(), self.buffers[name]
  local width, height = graphics.getDimensions()
  if target then width, height = target:getDimensions() end
  if not buffer or buffer:getWidth() ~= width or buffer:getHeight() ~= height then
    self.buffers[name] = graphics.newCanvas(width, height, {
      format = name == "light" and "rgba16f" or "normal",
      dpiscale = target and target:getDPIScale() or graphics.getDPIScale(),
    })
  end
  return self.buffers[name]
end

-- The box of the scene that can be seen.
function Scene:view()
  local width, height = self:buffer("light"):getDimensions()
  local sides = {}
  for i, y in ipairs({0, height}) do
    sides[i] = {graphics.inverseTransformPoint(0, y)}
    sides[i][3], sides[i][4] = graphics.inverseTransformPoint(width, y)
  end
  return shapes.bounds_of(sides)
end

-- Lua limits the constants of one function, so a long list comes as several.
function Scene.joined(parts)
  local list = {}
  for _, part in ipairs(parts) do
    for _, item in ipairs(part()) do list[#list + 1] = item end
  end
  return list
end

return Scene
