// What GCC's <bits/stdc++.h> lets through on Linux. On Windows these names are free, so they come only when missed.
#pragma once

#include <cfenv>
#include <csignal>
#include <cstdio>
#include <alloca.h>
#include <strings.h>
#include <sys/time.h>
#include <unistd.h>

typedef unsigned uint, u_int, u_int32_t;
typedef unsigned char u_char, u_int8_t;
typedef unsigned short ushort, u_short, u_int16_t;
typedef unsigned long long ulong, u_long, u_int64_t;
#define fread_unlocked fread
#define fwrite_unlocked fwrite
#define fgets_unlocked fgets
#define fputs_unlocked fputs
#define fgetc_unlocked fgetc
#define fputc_unlocked fputc
#define _getchar_nolock getchar
#define _putchar_nolock putchar
