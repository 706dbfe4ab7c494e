-- Written by Gloam. `require` gives the scene, ready to update and draw.
local gloam = require((...):gsub("[^./]*$", "", 1) .. "gloam_scene")

return gloam.load((...):gsub("[^./]*$", "", 1):gsub("%.", "/"), @DATA@)
