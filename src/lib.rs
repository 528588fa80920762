//! Move tables for the Rubik's puzzle of any finite regular abstract polytope.
#![no_std]
