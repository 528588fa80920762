import Facetwist.Frames
import Facetwist.Sound
