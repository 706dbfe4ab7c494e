-- Written by Gloam: baked layers and live lights. They add up as linear values, in a buffer of floats.
local shapes = require((...):gsub("[^./]*$", "", 1) .. "gloam_shapes")
local light = {}
local graphics = love.graphics

local add_layer = graphics.newShader [[
  uniform vec3 gain;
  uniform float range;
  vec4 effect(vec4 color, Image image, vec2 uv, vec2 pixel) {
    vec3 v = Texel(image, uv).rgb * range;
    return vec4(gain * mix(v / 12.92, pow((v + 0.055) / 1.055, vec3(2.4)), step(0.04045, v)), 1.0);
  }
]]
local add_light = graphics.newShader [[
  varying vec2 place; // From the light, in radii, with x the way it faces.
  #ifdef VERTEX
  vec4 position(mat4 transform, vec4 vertex) {
    place = vertex.xy;
    return transform * vertex;
  }
  #else
  uniform vec3 gain;
  uniform vec4 falloff;
  uniform vec2 cone;
  vec4 effect(vec4 color, Image image, vec2 uv, vec2 pixel) {
    float u = 1.0 - length(place);
    float within = smoothstep(0.0, 1.0, (cone.y + 0.001 - abs(atan(place.y, place.x))) / (cone.y - cone.x + 0.001));
    return vec4(gain * step(0.0, u) * within * dot(falloff, vec4(1.0, u, u * u, u * u * u)), 1.0);
  }
  #endif
]]
local encode = graphics.newShader [[
  uniform vec3 ambient;
  vec4 effect(vec4 color, Image sum, vec2 uv, vec2 pixel) {
    vec3 v = clamp(Texel(sum, uv).rgb + ambient, 0.0, 1.0);
    return vec4(mix(v * 12.92, 1.055 * pow(v, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, v)), 1.0);
  }
]]
local square = graphics.newMesh({{-1, -1}, {1, -1}, {1, 1}, {-1, 1}})

function light.decoded(v)
  return v < 0.04045 and v / 12.92 or ((v + 0.055) / 1.055) ^ 2.4
end

function light.encoded(v)
  return v < 0.0031308 and v * 12.92 or 1.055 * math.min(v, 1) ^ (1 / 2.4) - 0.055
end

function light.gain_of(scene, layer)
  local gain = layer.gain and shapes.row_at(layer.gain, scene.time) or {1, 1, 1}
  return {gain[1] * layer.level, gain[2] * layer.level, gain[3] * layer.level}
end

-- The casters that are on, with `sides` where they now are, that touch the box.
function light.casters_in(scene, left, top, right, bottom)
  local found = {}
  for _, caster in ipairs(scene.casters) do
    if caster.x ~= caster.placed_x or caster.y ~= caster.placed_y or caster.angle ~= caster.placed_angle then
      caster.placed_x, caster.placed_y, caster.placed_angle = caster.x, caster.y, caster.angle
      caster.sides = shapes.sides_of(caster.rings, caster.x, caster.y, caster.angle)
      caster.bounds = shapes.bounds_of(caster.sides)
    end
    if caster.enabled and shapes.overlap(caster.bounds, left, top, right, bottom) then found[#found + 1] = caster end
  end
  return found
end

-- A caster that is lit all over casts its shadow from its far sides only.
function light.blocking_sides(scene, lamp)
  local x, y, radius, sides = lamp.x, lamp.y, lamp.radius, {}
  for _, caster in ipairs(light.casters_in(scene, x - radius, y - radius, x + radius, y + radius)) do
    for _, side in ipairs(caster.glass and {} or caster.sides) do
      local facing = shapes.cross(side[3] - side[1], side[4] - side[2], x - side[1], y - side[2])
      if facing > 0 or (facing < 0 and not caster.lit) then sides[#sides + 1] = side end
    end
  end
  return sides
end

-- The share of a live light's colour that reaches x, y.
function light.strength_at(scene, lamp, x, y)
  local dx, dy = x - lamp.x, y - lamp.y
  local distance = math.sqrt(dx * dx + dy * dy)
  if not lamp.enabled or distance >= lamp.radius then return 0 end
  for _, side in ipairs(light.blocking_sides(scene, lamp)) do
    if shapes.side_contact(side, lamp.x, lamp.y, x, y) <= 1 then return 0 end
  end
  local aside = math.abs((math.deg(math.atan2(dy, dx)) - lamp.angle + 180) % 360 - 180)
  local t = math.min(math.max((lamp.cone[2] + 0.1 - 2 * aside) / (lamp.cone[2] - lamp.cone[1] + 0.1), 0), 1)
  local u, f = 1 - distance / lamp.radius, lamp.falloff
  return t * t * (3 - 2 * t) * (f[1] + u * (f[2] + u * (f[3] + u * f[4])))
end

-- Adds the linear light of the layers at x, y to `sum`.
function light.add_baked_at(scene, x, y, sum)
  local map = scene.lightmap
  x = math.min(math.max(math.floor((x - scene.x) * map.scale), 0), map.width - 1)
  y = math.min(math.max(math.floor((y - scene.y) * map.scale), 0), map.height - 1)
  for _, layer in ipairs(scene.layers) do
    local chunk = layer.pass == "light" and layer.cells[math.floor(x / map.chunk) .. " " .. math.floor(y / map.chunk)]
    if chunk then
      chunk.pixels = chunk.pixels or love.image.newImageData(scene.folder .. chunk.file)
      local gain = light.gain_of(scene, layer)
      local pixel = {chunk.pixels:getPixel(x % map.chunk + map.padding, y % map.chunk + map.padding)}
      for i = 1, 3 do sum[i] = sum[i] + gain[i] * light.decoded(pixel[i] * layer.range) end
    end
  end
end

function light.draw_layer(scene, layer, view)
  local map = scene.lightmap
  local side, gain = map.chunk / map.scale, light.gain_of(scene, layer)
  if math.max(unpack(gain)) == 0 then return end
  graphics.setShader(add_layer)
  add_layer:send("gain", gain)
  add_layer:send("range", layer.range)
  for _, chunk in ipairs(layer.chunks) do
    local x, y = scene.x + chunk.column * side, scene.y + chunk.row * side
    if shapes.overlap(view, x, y, x + side, y + side) then
      local image = scene:image(chunk.file, map.smooth)
      local width, height = image:getDimensions()
      chunk.inside = chunk.inside or
          graphics.newQuad(map.padding, map.padding, width - 2 * map.padding, height - 2 * map.padding, width, height)
      graphics.draw(image, chunk.inside, x, y, 0, 1 / map.scale)
    end
  end
end

-- Each shadow ends in three far corners, so that even a side that fills half the view covers the whole radius.
function light.draw_shadows(scene, lamp)
  for _, side in ipairs(light.blocking_sides(scene, lamp)) do
    local ax, ay, bx, by = side[1] - lamp.x, side[2] - lamp.y, side[3] - lamp.x, side[4] - lamp.y
    local far = 2 * math.max(lamp.radius, math.abs(ax), math.abs(ay), math.abs(bx), math.abs(by))
    local from, turn = math.atan2(ay, ax), math.atan2(shapes.cross(ax, ay, bx, by), ax * bx + ay * by)
    local corners = {side[3], side[4], side[1], side[2]}
    for i = 0, 2 do
      corners[#corners + 1] = lamp.x + far * math.cos(from + turn * i / 2)
      corners[#corners + 1] = lamp.y + far * math.sin(from + turn * i / 2)
    end
    graphics.polygon("fill", corners)
  end
end

function light.draw_lamp(scene, lamp)
  graphics.setShader()
  graphics.stencil(function() light.draw_shadows(scene, lamp) end)
  graphics.setStencilTest("equal", 0)
  graphics.setShader(add_light)
  add_light:send("gain", lamp.color)
  add_light:send("falloff", lamp.falloff)
  add_light:send("cone", {math.rad(lamp.cone[1]) / 2, math.rad(lamp.cone[2]) / 2})
  graphics.draw(square, lamp.x, lamp.y, math.rad(lamp.angle), lamp.radius)
  graphics.setStencilTest()
end

-- The pass "light" multiplies what has been drawn, and "haze" adds to it.
function light.draw_pass(scene, pass)
  local view, sum = scene:view(), scene:buffer("light")
  graphics.push("all")
  graphics.setCanvas({sum, stencil = true})
  graphics.clear(0, 0, 0, 1)
  graphics.setBlendMode("add", "premultiplied")
  for _, layer in ipairs(scene.layers) do
    if layer.pass == pass then light.draw_layer(scene, layer, view) end
  end
  for _, lamp in ipairs(pass == "light" and scene.lights or {}) do
    local x, y, radius = lamp.x, lamp.y, lamp.radius
    if lamp.enabled and shapes.overlap(view, x - radius, y - radius, x + radius, y + radius) then
      light.draw_lamp(scene, lamp)
    end
  end
  graphics.pop()

  graphics.push("all")
  graphics.origin()
  graphics.setShader(encode)
  encode:send("ambient", pass == "light" and scene.ambient or {0, 0, 0})
  graphics.setBlendMode(pass == "light" and "multiply" or "add", "premultiplied")
  graphics.draw(sum)
  graphics.pop()
end

return light
